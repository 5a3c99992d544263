"""In a module of its own, so that backtrader's processes can import it, and no one else needs to."""

import datetime
import math
from array import array

import backtrader


class Days(backtrader.Analyzer):  # type: ignore[misc]
    """For each day's last bar: the equity, the account's value, the value held, and each market's close."""

    def start(self) -> None:
        # Unlike the account's value, that of a fund's share leaves out money paid in.
        self.capital = float(self.strategy.broker.fundvalue)
        self.rows: dict[datetime.date, array[float]] = {}
        #: The symbol of each feed that it traded, by the feed's place. Others may be signals.
        self.traded: dict[int, str | None] = {}

    def notify_trade(self, trade: backtrader.Trade) -> None:
        # A resampled copy of a feed is the same market.
        feed = trade.data.data if trade.data._clone else trade.data
        place = next(place for place, other in enumerate(self.strategy.datas) if other is feed)
        self.traded[place] = feed._name or None

    def next(self) -> None:
        broker, feeds = self.strategy.broker, self.strategy.datas
        closes = [feed.close[0] if len(feed) else math.nan for feed in feeds]
        held = sum(broker.getposition(feed).size * feed.close[0] for feed in feeds if len(feed))
        self.rows[self.strategy.datetime.date()] = array("d", [broker.fundvalue, broker.getvalue(), held, *closes])
