/** In English, German, French, Spanish, Italian, Portuguese, Dutch and Russian. */
const NAMES = [
  "january januar janvier enero gennaio janeiro januari январь января",
  "february februar février febrero febbraio fevereiro februari февраль февраля",
  "march märz mrz mars marzo março maart mrt марта",
  "april avril abril aprile апрель апреля",
  "may mai mayo maggio maio mei май мая",
  "june juni juin junio giugno junho июнь июня",
  "july juli juillet julio luglio julho июль июля",
  "august août agosto augustus августа",
  "september septembre septiembre settembre setembro сентябрь сентября",
  "october oktober octobre octubre ottobre outubro октябрь октября",
  "november novembre noviembre novembro ноябрь ноября",
  "december dezember décembre diciembre dicembre dezembro декабрь декабря",
].map((names) => names.split(" "));

/** The month, from 1 to 12, that a name or its abbreviation stands for. */
export function monthOf(word: string): number | undefined {
  const start = word.toLowerCase().replace(/\.$/, "");
  const months = NAMES.flatMap((names, month) =>
    names.some((name) => name.startsWith(start)) ? [month + 1] : [],
  );
  return start.length >= 3 && months.length === 1 ? months[0] : undefined;
}

export function daysInMonth(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}
