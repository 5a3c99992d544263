import { amiBroker } from "./amibroker/amibroker.ts";
import { backtestingPy } from "./backtesting-py/backtesting-py.ts";
import { backtrader } from "./backtrader/backtrader.ts";
import { collected } from "./collected/collected.ts";
import { fills } from "./fills/fills.ts";
import type { Format } from "./format.ts";
import { freqtradeBacktest } from "./freqtrade/backtest.ts";
import { freqtradeHyperopt } from "./freqtrade/hyperopt.ts";
import { jesse } from "./jesse/jesse.ts";
import { lean } from "./lean/lean.ts";
import { luckcheck } from "./luckcheck/luckcheck.ts";
import { metaTrader4 } from "./metatrader/mt4.ts";
import { metaTrader4Statement } from "./metatrader/mt4-statement.ts";
import { metaTrader5, metaTraderGraph } from "./metatrader/mt5.ts";
import { metaTrader5History } from "./metatrader/mt5-history.ts";
import { metaTraderOptimization } from "./metatrader/optimization.ts";
import { monthly } from "./monthly/monthly.ts";
import { multiCharts } from "./multicharts/multicharts.ts";
import { nautilus } from "./nautilus/nautilus.ts";
import { ninjaTrader } from "./ninjatrader/ninjatrader.ts";
import { positions } from "./positions/positions.ts";
import { table } from "./table/table.ts";
import { totals } from "./totals/totals.ts";
import { tradeList } from "./trade-list/trade-list.ts";
import { tradeStation } from "./tradestation/tradestation.ts";
import { optiPie, tradingViewAssistant } from "./tradingview/optimizers.ts";
import { tradingView } from "./tradingview/tradingview.ts";
import { vectorbt } from "./vectorbt/vectorbt.ts";
import { zipline } from "./zipline/zipline.ts";

/** The first format that recognises a file reads it, so the general ones come last. */
export const FORMATS: readonly Format[] = [
  collected,
  luckcheck,
  // Platforms.
  freqtradeHyperopt,
  freqtradeBacktest,
  lean,
  jesse,
  tradingView,
  tradingViewAssistant,
  optiPie,
  metaTraderOptimization,
  metaTrader4,
  metaTrader5,
  metaTrader4Statement,
  metaTrader5History,
  metaTraderGraph,
  ninjaTrader,
  tradeStation,
  multiCharts,
  amiBroker,
  nautilus,
  vectorbt,
  backtestingPy,
  backtrader,
  zipline,
  // Plain tables.
  positions,
  monthly,
  totals,
  tradeList,
  fills,
  table,
];
