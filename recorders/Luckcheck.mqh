// Saves every pass of a MetaTrader 5 optimization as the table that `luckcheck check` reads.
// NOT RUN: written from the MQL5 reference, and never compiled or tried in a terminal. See docs/platforms.md.

#define LUCKCHECK_FRAME "luckcheck"

// In each pass: the start of each day that had ticks, then that day's last equity.
double luckcheckDays[];

// Call first in OnTick.
void LuckcheckOnTick()
  {
   const double day = (double)((long)TimeCurrent() / 86400 * 86400);
   int size = ArraySize(luckcheckDays);
   if(size == 0 || luckcheckDays[size - 2] != day)
     {
      size = ArrayResize(luckcheckDays, size + 2, 4096);
      luckcheckDays[size - 2] = day;
     }
   luckcheckDays[size - 1] = AccountInfoDouble(ACCOUNT_EQUITY);
  }

// Call in OnTester.
void LuckcheckOnTester()
  {
   // A forward pass runs a chosen rule again on later days, and is no trial of the search.
   if(MQLInfoInteger(MQL_FORWARD))
      return;
   // The tester has closed what was open by now.
   if(ArraySize(luckcheckDays) > 0)
      luckcheckDays[ArraySize(luckcheckDays) - 1] = AccountInfoDouble(ACCOUNT_EQUITY);
   if(!FrameAdd(LUCKCHECK_FRAME, 0, TesterStatistics(STAT_INITIAL_DEPOSIT), luckcheckDays))
      Print("luckcheck: this pass was not recorded, error ", GetLastError());
  }

struct LuckcheckPass
  {
   double            days[];
   double            equity;
   int               next;
  };

// Call in OnTesterDeinit, and say whether the genetic algorithm chose the passes. Writes MQL5\Files\<fileName>.
void LuckcheckSave(const bool isGenetic, const string fileName = "luckcheck.csv")
  {
   LuckcheckPass passes[];
   string header = "date", name;
   ulong pass;
   long id;
   double deposit, days[];
   FrameFilter(LUCKCHECK_FRAME, 0);
   while(FrameNext(pass, name, id, deposit, days))
     {
      const int last = ArrayResize(passes, ArraySize(passes) + 1, 1024) - 1;
      ArrayCopy(passes[last].days, days);
      ArrayFree(days);
      passes[last].equity = deposit;
      passes[last].next = 0;
      header += StringFormat(",pass %I64u", pass);
     }

   const int file = FileOpen(fileName, FILE_WRITE | FILE_TXT | FILE_ANSI);
   if(file == INVALID_HANDLE)
     {
      Print("luckcheck: cannot write ", fileName, ", error ", GetLastError());
      return;
     }
   FileWriteString(file, "# luckcheck returns 1 search=" + (isGenetic ? "adaptive" : "fixed") + "\n" + header + "\n");
   for(double day = LuckcheckNextDay(passes); day < DBL_MAX; day = LuckcheckNextDay(passes))
     {
      string row = TimeToString((datetime)day, TIME_DATE);
      for(int index = 0; index < ArraySize(passes); index++)
         row += StringFormat(",%.12f", LuckcheckReturn(passes[index], day));
      FileWriteString(file, row + "\n");
     }
   FileClose(file);
  }

double LuckcheckNextDay(LuckcheckPass &passes[])
  {
   double day = DBL_MAX;
   for(int index = 0; index < ArraySize(passes); index++)
      if(passes[index].next < ArraySize(passes[index].days))
         day = MathMin(day, passes[index].days[passes[index].next]);
   return day;
  }

// A pass is flat on a day without ticks, and after a stop-out has ended it.
double LuckcheckReturn(LuckcheckPass &pass, const double day)
  {
   if(pass.next >= ArraySize(pass.days) || pass.days[pass.next] != day)
      return 0;
   const double before = pass.equity;
   pass.equity = pass.days[pass.next + 1];
   pass.next += 2;
   return before > 0 ? MathMax(-1, pass.equity / before - 1) : 0;
  }
