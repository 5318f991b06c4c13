import type * as english from '../en/help.ts';
import { or } from './counts.ts';

export const helpText: typeof english.helpText = {
  help: {
    topic: 'Assunto',
    next: (title) => `${title} ›`,
    titles: {
      rules: 'Regras',
      controls: 'Controles',
      scoring: 'Pontos e ranking',
      more: 'Mais formas de jogar',
      games: 'Outros jogos',
    },
    rulesAlt: 'Uma mesa com cinco setas numeradas, uma para cada regra abaixo.',
    pages: {
      rules: `**Leve tudo para o alto à direita.**
1. Cada naipe vai para a **base** em ordem, do ás ao rei.
2. Uma carta vai sobre a de valor logo acima e da outra cor.
3. Uma **célula** guarda uma carta.
4. Uma **série** em ordem se move junta, se houver células livres.
5. Uma **coluna vazia** aceita qualquer carta ou série.`,
      controls: `Os botões sob a imagem são as quatro células e depois a última carta de cada coluna.
- **Toque numa carta** para movê-la. Ela vai para a base se puder; senão, para cima de outra carta, uma coluna vazia ou uma célula.
- Queria em outro lugar? Toque num botão **→**. **Outras jogadas** lista as demais jogadas válidas.
- A maior série que dá para mover é o número de células vazias mais um, dobrando a cada outra coluna vazia.
- **↶** desfaz uma jogada e **↷** a refaz.
- Depois de cada jogada, o **autojogo** leva à base as cartas de que você não precisa mais.
- **Dica** mostra uma jogada vencedora. Se a partida está perdida, **Recuar** volta até onde ainda dava para vencer.
- **Digitar** faz várias jogadas de uma vez: \`35\` é da coluna 3 para a 5, \`3a\` da coluna 3 para a célula a, e \`5h\` da coluna 5 para a base. \`6♠ sobre 7♥\` também vale.
- Em **Mais** você pode pausar, recomeçar, pedir um novo jogo e mudar seus ajustes.
O azul marca a última jogada, o roxo uma dica, e um canto dourado as próximas cartas para a base.
Toda jogada é salva, e \`/freecell play\` traz sua partida de volta.`,
      scoring: `Você ganha **10 por carta na base**. A vitória soma **1000, menos 2 por jogada e 1 a cada 2 segundos**.
- Uma série conta como uma jogada, assim como desfazer ou refazer. O autojogo é de graça.
- O relógio conta no máximo dois minutos entre jogadas. Em competição, não dá para pausar.
- O **par** é o número de jogadas de que o programa precisou.
Uma partida **vale ranking**, a menos que você tenha tido ajuda, já tenha visto as cartas, ou tenha colado ou copiado as jogadas. Aí ela é uma **partida de treino**, que não bate recordes e fica por último. \`/leaderboard\` mostra primeiro os jogos aleatórios, depois os escolhidos por número e então os treinos.
As **vitórias seguidas** contam as que valem ranking em jogos aleatórios, exceto se você pediu um fácil. A contagem acaba se você desistir, recomeçar, receber ajuda ou pedir outro jogo aleatório antes de vencer.`,
      more: `- \`/freecell daily\` é um jogo por dia, igual para todos. Vença todo dia para manter a sequência. Em **Calendário** você joga os dias que perdeu.
- \`/freecell puzzle\` desafia você a vencer em poucas jogadas.
- \`/freecell challenge\` publica um jogo para o canal ou para um adversário.
- \`/freecell history\` lista suas partidas encerradas. **Análise** mostra onde você perdeu jogadas e um caminho melhor.
- \`/freecell position\` diz se dá para vencer o tabuleiro que você colar.
- \`/freecell-admin\` permite aos moderadores publicar o jogo do dia e organizar torneios.
- \`/freecell forget\` apaga suas partidas, pontuações e ajustes.`,
      games: 'Escolha um com a opção `game` de `/freecell new`, ou em `/freecell settings`.',
    },
    layout: (game, columns, cells) => `**${game}**: ${columns} colunas e ${or(cells)} células.`,
    dealtCells: (count) => `No começo, ${count} já vêm ocupadas.`,
    build: { alternateColours: 'Desce-se alternando cores.', sameSuit: 'Desce-se no mesmo naipe.' },
    emptyColumn: {
      anyCard: 'Uma coluna vazia aceita qualquer carta.',
      kingsOnly: 'Uma coluna vazia só aceita um rei, e não alonga as séries.',
    },
  },
};
