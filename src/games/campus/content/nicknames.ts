/** For viewers on the watch page, who type no name: whatever they typed would go out on a stream. */
export const NICKNAME_WORDS = [
  "Sharp Swift Calm Bold Lucky Quiet Early Steady Bright Keen Cool Wise Smooth Brave Fresh Proud".split(" "),
  "Keke Jollof Suya Danfo Zobo Akara Okada Dodo Kilishi Garri Puff-Puff Chin-Chin Boli Egusi Moi-Moi Amala".split(
    " ",
  ),
];
