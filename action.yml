name: luckcheck
description: Fails the build when the optimizer's best trading rule is no better than luck.
branding:
  icon: check-circle
  color: green

inputs:
  run:
    description: The optimizer, as a bash command. Without it, existing results are checked.
    default: ""
  args:
    description: Inputs and flags for luckcheck, separated by spaces or lines. The config needs none.
    default: ""
  working-directory:
    description: The folder of the config and the ledger.
    default: .
  comment:
    description: Whether to keep one pull-request comment up to date.
    default: "true"
  token:
    description: "For the comment. It needs `pull-requests: write`."
    default: ${{ github.token }}

outputs:
  verdict:
    description: pass, fail, inconclusive or error. Of several gates, the worst.
    value: ${{ steps.gate.outputs.verdict || 'error' }}
  p-value:
    description: The p-value, corrected for the search. Empty after an error.
    value: ${{ steps.gate.outputs.p-value }}

runs:
  using: composite
  steps:
    - name: Build luckcheck
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        rm -f "$RUNNER_TEMP/luckcheck.md"
        [ -f dist/bin.js ] || npm run -s build

    - name: Gate
      id: gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        LUCKCHECK_OPTIMIZER: ${{ inputs.run }}
        LUCKCHECK_ARGS: ${{ inputs.args }}
      run: |
        read -r -d '' -a args <<< "--github $LUCKCHECK_ARGS" || true
        summary="$RUNNER_TEMP/luckcheck.md"
        if [[ " $LUCKCHECK_ARGS" =~ [[:space:]]--markdown[=[:space:]]+([^[:space:]]+) ]]; then
          summary="${BASH_REMATCH[1]}"
        else
          args+=(--markdown "$summary")
        fi
        echo "summary=$summary" >> "$GITHUB_OUTPUT"
        if [ -n "$LUCKCHECK_OPTIMIZER" ]; then
          args=(run "${args[@]}" -- bash -eo pipefail -c "$LUCKCHECK_OPTIMIZER")
        else
          args=(check "${args[@]}")
        fi
        exec node "$GITHUB_ACTION_PATH/dist/bin.js" "${args[@]}"

    - name: Comment
      # After a cancelled run too, which must not leave an earlier pass on show.
      if: ${{ always() && inputs.comment == 'true' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        LUCKCHECK_SUMMARY: ${{ steps.gate.outputs.summary }}
        GITHUB_TOKEN: ${{ inputs.token }}
        # Each gate of a job, and each job of a matrix, has a comment of its own.
        LUCKCHECK_KEY: >-
          ${{ github.workflow }} ${{ github.job }} ${{ toJSON(matrix) }}
          ${{ inputs.working-directory }} ${{ inputs.run }} ${{ inputs.args }}
      run: |
        node "$GITHUB_ACTION_PATH/dist/bin.js" comment "$LUCKCHECK_SUMMARY" --key "$LUCKCHECK_KEY" ||
          echo "::warning title=luckcheck::The pull-request comment was not updated."
