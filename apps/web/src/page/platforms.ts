/** By the id of each format that is not simply named after its platform's. */
const FORMAT_NAMES: Readonly<Record<string, string>> = {
  amibroker: "AmiBroker",
  fills: "A list of fills",
  "freqtrade-backtest": "freqtrade",
  "freqtrade-hyperopt": "freqtrade hyperopt",
  jesse: "Jesse",
  lean: "QuantConnect LEAN",
  "metatrader-4": "MetaTrader 4",
  "metatrader-4-statement": "MetaTrader 4 account",
  "metatrader-5": "MetaTrader 5",
  "metatrader-5-history": "MetaTrader 5 account",
  "metatrader-optimization": "MetaTrader optimization",
  monthly: "A monthly track record",
  multicharts: "MultiCharts",
  nautilus: "NautilusTrader",
  ninjatrader: "NinjaTrader",
  optipie: "OptiPie",
  positions: "A table of positions",
  table: "A plain table",
  totals: "A table of totals",
  "trade-list": "A list of trades",
  tradestation: "TradeStation",
  tradingview: "TradingView",
  "tradingview-assistant": "TradingView Assistant",
};

export function nameOf(format: string): string {
  return FORMAT_NAMES[format] ?? format;
}

/** Where to click. What stands between asterisks is on the platform's screen. */
export const EXPORTS: Readonly<Record<string, readonly string[]>> = {
  TradingView: [
    "Give the strategy your chosen inputs, and open the *Strategy Tester* under the chart.",
    "In the menu beside the strategy's name, choose *Download data as XLSX*. The *List of trades* as CSV works too.",
    "If OptiPie or TradingView Assistant ran your trials, add its CSV of results. Similar trials then count for less.",
    "For prices, choose *Export chart data* in the chart's layout menu.",
  ],
  "MetaTrader 5": [
    "In the Strategy Tester's *Optimization Results*, right-click and choose *Export to XML*. Do the same in *Forward Results*, if you have them.",
    "Right-click your chosen pass, and choose *Run Single Test*.",
    "In the *Backtest* tab, right-click and choose *Report*, then *HTML* or *Open XML*. Drop all these files here together.",
    "For prices, open *View*, *Symbols*, *Bars*, request the dates of the test, and choose *Export Bars*.",
  ],
  "MetaTrader 4": [
    "In the Tester's *Optimization Results*, right-click, turn off *Skip Useless Results*, and choose *Save as Report*.",
    "Double-click your chosen pass, and run it without optimization.",
    "In the *Report* tab, right-click and choose *Save as Report*. Drop both files here together.",
    "For prices, open *Tools*, *History Center*, and choose *Export*.",
  ],
  NinjaTrader: [
    "In the *Strategy Analyzer*, set the display to *Trades*, in currency.",
    "Right-click the grid, choose *Export*, and save it as CSV.",
  ],
  TradeStation: [
    "Open the *Strategy Performance Report*. In its settings, include the daily *Periodical Returns* for the whole test.",
    "Choose *Save*, and save the whole report as an Excel file.",
  ],
  MultiCharts: [
    "Open *View*, *Strategy Performance Report*.",
    "Choose *Save*, and save it as XLSX, in English.",
  ],
  AmiBroker: [
    "In the *Analysis* window, run the backtest with the report set to *Trade list*.",
    "Choose *File*, *Export HTML/CSV*. Export the optimization's results the same way, and drop both.",
  ],
  QuantConnect: [
    "Drop the folder of an optimization, from your project's *optimizations*.",
    "For one backtest, drop its result from *backtests*: the JSON file that is named by a number alone.",
  ],
  freqtrade: [
    "Drop the file that ends in *.fthypt*, from *user_data/hyperopt_results*. It holds every epoch.",
    "For backtests, drop the folder *user_data/backtest_results*.",
  ],
  Python: [
    "Save each trial's daily returns or equity with pandas' *to_csv*, and keep the dates.",
    "That is *pf.returns()* in vectorbt, *_equity_curve* in backtesting.py, *res.prices* in bt, the *TimeReturn* analyzer in backtrader, and the performance frame in zipline.",
  ],
  "A spreadsheet": [
    "Make a column of dates, and a column of daily returns or account values for each version that you tried.",
    "A list of trades works too, with a date and a profit for each. Save it as CSV or XLSX.",
  ],
};
