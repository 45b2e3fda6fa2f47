/** More than twice a full table, so that people's names can never use them up. */
export const BOT_NAMES = `
  Tunde Chiamaka Bolu Emeka Aisha Kelechi Zainab Seyi Ngozi Musa Funke Efe Ifeanyi Halima Dayo Uche Temi Idris
  Amaka Kunle Ese Nnamdi Bisi Sani Ronke Obinna Hauwa Tega Yemi Adaeze Femi Ekaete Jide Nkechi Bashir Sade
  Chidi Maryam Wale Ibinabo Terver Osas`
  .trim()
  .split(/\s+/);
