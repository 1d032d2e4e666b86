/** `young` and `old` are for dying cells. `ageing` leads from a newborn cell's colour towards `color`. */
export const THEMES = {
  light: {
    background: '#fcfcfa',
    color: '#17263c',
    young: '#e8491d',
    old: '#ffd9a0',
    trail: '#6aa5e8',
    ageing: ['#f9a116', '#e5395f', '#7b35b8'],
  },
  dark: {
    background: '#0e1420',
    color: '#eef4ff',
    young: '#35c2ff',
    old: '#33296e',
    trail: '#2b6fd4',
    ageing: ['#d63f9d', '#ff7a4d', '#ffd65c'],
  },
  mono: {
    background: '#ffffff',
    color: '#000000',
    young: '#666666',
    old: '#dddddd',
    trail: '#999999',
    ageing: ['#909090'],
  },
} as const;
