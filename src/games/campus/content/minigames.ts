export const COURSE_CODES = [
  "GST 102",
  "MTH 101",
  "PHY 102",
  "CHM 101",
  "BIO 103",
  "CSC 201",
  "ECN 111",
  "ENG 104",
  "ACC 201",
  "POL 101",
  "STA 202",
  "YOR 101",
];

export const MAINS = ["Jollof", "Party jollof", "Jollof and beans"];
export const EXTRAS = ["Dodo", "Moi moi", "Ponmo", "Egg", "Zobo", "Coleslaw"];
