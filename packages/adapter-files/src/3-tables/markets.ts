const words = (list: string): Set<string> => new Set(list.split(" "));

/** What results are most often compared with. No rule is likely to go by one of these names alone. */
const INDEXES =
  "spy spx gspc sp500 sandp500 voo ivv vti qqq ndx ixic nasdaq nasdaq100 dia dji djia dowjones iwm russell2000 acwi msciworld efa eem tlt agg gld dax ftse ftse100 nikkei nikkei225 hsi nifty nifty50 sensex csi300 ibov us500 us30 us100 nas100 bitcoin ethereum";
const COINS = "btc xbt eth sol bnb xrp doge";
const MONEY = "usd usdt usdc eur gbp jpy chf cad aud nzd";
const FAMILIAR = words(`${INDEXES} ${COINS}`);
const PAIR = new RegExp(`^(${`${COINS} ${MONEY} xau`.replaceAll(" ", "|")})(${MONEY.replaceAll(" ", "|")})$`);

/** Rules that go by their initials, or by a word in capitals. */
const RULE_NAMES = words(
  "MA SMA EMA WMA HMA DEMA TEMA KAMA RSI MACD ADX ATR BB CCI ROC OBV MFI SAR PSAR VWAP TWAP ORB MOM TSMOM DCA MR TF ML NN RF SVM XGB LSTM GRU PPO DQN NAV PNL PEAD TREND ALPHA CARRY VALUE SWING SCALP BREAK PAIRS RANGE CROSS LONG SHORT BLEND COMBO MODEL",
);

/** Whether `plain`, in lower case and without punctuation, names a well-known market. */
export function isFamiliarMarket(plain: string): boolean {
  return FAMILIAR.has(plain) || PAIR.test(plain);
}

/** Like `AAPL`, `BRK.B`, `^N225`, `ES=F`, `ADA-USD` or `ADAUSDT`. */
export function isTicker(name: string): boolean {
  return (
    /^(\^[A-Z\d]+|[A-Z]{2,5}([.=][A-Z]{1,2})?|\d{4,6}\.[A-Z]{1,2}|[A-Z\d]{2,10}[-/_]?USD[TC]?)$/.test(name) &&
    !RULE_NAMES.has(name)
  );
}
