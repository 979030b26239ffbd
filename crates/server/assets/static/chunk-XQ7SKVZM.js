function e(n){return`/api/games/${encodeURIComponent(n)}`}function t(n){return`/game/${encodeURIComponent(n)}`}export{e as a,t as b};
