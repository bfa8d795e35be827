//! Traces of the four methods, and generated boards.

use std::collections::HashSet;

use gridplay::statues::engine::{
    Difficulty, MAX_PENDING, MAX_STEPS, Method, PruneReason, SearchState, Trace, TraceStep,
    compare_methods, generate,
};
use gridplay::statues::{Board, CellSet, Verdict, parse};
use gridplay::{Cell, Random};

/// Only seven steps to the right get round the wall, and reading order tries that almost last.
const WALL: &str = "SSSSSSSA ........ ........ ........ ........ ........ ........ M.......";

fn board(text: &str) -> Board {
    parse(text).unwrap().board
}

/// A contest board, or every other time a smaller one with Maria and Anna anywhere.
fn random_board(random: &mut Random) -> Board {
    loop {
        let is_contest = random.chance(50);
        let [width, height] =
            [(); 2].map(|_| if is_contest { 8 } else { 2 + random.below(6) as u8 });
        let (mut statues, density) = (CellSet::empty(width, height), random.below(80));
        let cells: Vec<Cell> = Cell::all(width, height).collect();
        cells.iter().for_each(|&cell| statues.set(cell, random.chance(density)));
        let board = match is_contest {
            true => Board::with_usual_corners(statues),
            false => {
                Board::new(statues, *random.pick(&cells).unwrap(), *random.pick(&cells).unwrap())
            }
        };
        if let Ok(board) = board {
            return board;
        }
    }
}

fn all_steps(board: &Board, method: Method) -> Vec<TraceStep> {
    let mut trace = Trace::new(board.clone(), method);
    let last = trace.seek(usize::MAX).step;
    (0..=last).map(|step| trace.seek(step)).collect()
}

#[test]
fn the_four_methods_agree_on_every_verdict() {
    let (mut random, mut wins) = (Random::new(1), 0);
    for _ in 0..10_000 {
        let board = random_board(&mut random);
        let verdict = board.solve().verdict();
        wins += u32::from(verdict == Verdict::Win);
        for total in compare_methods(&board) {
            assert_eq!(total.verdict, Some(verdict), "{:?} on\n{board}", total.method);
        }
    }
    assert!((2000..8000).contains(&wins), "{wins} wins");
}

#[test]
fn a_wall_blows_up_plain_search() {
    let totals = compare_methods(&board(WALL));
    assert!(totals.iter().all(|total| total.verdict == Some(Verdict::Win)));
    assert_eq!(totals.map(|total| total.states), [5602, 56, 206, 14]);
}

#[test]
fn each_method_stops_where_the_write_ups_do() {
    let empty = Board::from_bits(0).unwrap();
    let ends = Method::ALL.map(|method| Trace::new(empty.clone(), method).seek(usize::MAX));
    assert_eq!(
        ends.map(|end| (end.turn, end.cell)),
        [
            (7, Some(Cell::new(1, 1))),
            (8, Some(Cell::new(1, 1))),
            (7, Some(empty.anna())),
            (7, None)
        ]
    );
}

#[test]
fn every_step_tells_the_truth() {
    let mut random = Random::new(2);
    for _ in 0..200 {
        let board = random_board(&mut random);
        for method in Method::ALL {
            let (mut seen, mut states) = (HashSet::new(), 0);
            for step in all_steps(&board, method) {
                if let Some(cell) = step.cell {
                    let is_new = seen.insert(SearchState { turn: step.turn, cell });
                    assert!(is_new || method == Method::PlainDfs);
                    assert!(step.visited.contains(&cell));
                    states += 1;
                    assert_eq!(step.states, states);
                }
                assert_eq!(step.pending.len(), step.pending_total.min(MAX_PENDING));
                for pruned in &step.pruned {
                    let SearchState { turn, cell } = pruned.state;
                    assert!(match pruned.reason {
                        PruneReason::Statue => board.has_statue(cell, turn - 1),
                        PruneReason::Crushed => board.has_statue(cell, turn),
                        PruneReason::Visited if method == Method::Bfs => {
                            step.pending_total > MAX_PENDING || step.pending.contains(&pruned.state)
                        }
                        PruneReason::Visited | PruneReason::DeadEnd => seen.contains(&pruned.state),
                    });
                }
            }
        }
    }
}

#[test]
fn the_stack_is_the_way_to_the_current_state() {
    for step in all_steps(&board(WALL), Method::VisitedDfs) {
        assert_eq!(step.pending.len(), step.turn + 1);
        assert_eq!(step.pending.last().map(|state| state.cell), step.cell);
        let is_move = |pair: &[SearchState]| pair[0].cell.around().any(|to| to == pair[1].cell);
        assert!(step.pending.windows(2).all(is_move));
    }
}

#[test]
fn the_bitboard_trace_shows_the_solvers_frontiers() {
    let board = board(WALL);
    let shown: Vec<_> =
        all_steps(&board, Method::Bitboard).into_iter().map(|it| it.visited).collect();
    let frontiers: Vec<Vec<_>> =
        board.solve().frontiers().iter().map(|cells| cells.iter().collect()).collect();
    assert_eq!(shown, frontiers);
}

#[test]
fn seeking_back_gives_the_same_step() {
    for method in Method::ALL {
        let mut trace = Trace::new(board(WALL), method);
        let early = trace.seek(5);
        trace.seek(100);
        assert_eq!(trace.seek(5), early);
    }
}

#[test]
fn a_larger_wall_reaches_the_cap() {
    let text = format!("{}\n{}", "#".repeat(16), "................\n".repeat(15));
    let end = Trace::new(board(&text), Method::PlainDfs).seek(usize::MAX);
    assert_eq!((end.step, end.capped, end.verdict), (MAX_STEPS - 1, true, None));
}

/// Every walk of seven turns that Maria survives, by brute force.
fn surviving_walks(board: &Board) -> Vec<Vec<Cell>> {
    (0..7).fold(vec![vec![board.maria()]], |walks, drops| {
        let is_safe = |&cell: &Cell| {
            board.holds(cell)
                && !board.has_statue(cell, drops)
                && !board.has_statue(cell, drops + 1)
        };
        let extend = |walk: Vec<Cell>| {
            walk[drops].around().filter(is_safe).map(move |cell| [&walk[..], &[cell]].concat())
        };
        walks.into_iter().flat_map(extend).collect()
    })
}

#[test]
fn generated_boards_are_what_they_claim() {
    for difficulty in [Difficulty::Easy, Difficulty::OneWay, Difficulty::Retreat] {
        let boards: HashSet<Board> = (0..50).map(|seed| generate(difficulty, seed)).collect();
        assert_eq!(boards.len(), 50);
        for board in boards {
            assert!(board.is_contest() && !board.has_statue(board.anna(), 0));
            assert_eq!(board.solve().verdict(), Verdict::Win);
            let walks = surviving_walks(&board);
            assert!(!walks.contains(&vec![board.maria(); 8]));
            let cells_at = |turn: usize| walks.iter().map(|it| it[turn]).collect::<HashSet<_>>();
            let goes_left = |walk: &Vec<Cell>| walk.windows(2).any(|it| it[1].col < it[0].col);
            let holds = match difficulty {
                Difficulty::Easy => {
                    !cells_at(7).contains(&board.anna()) && (1..=6).all(|t| cells_at(t).len() >= 2)
                }
                Difficulty::OneWay => (1..=6).all(|turn| cells_at(turn).len() == 1),
                Difficulty::Retreat => walks.iter().all(goes_left),
            };
            assert!(holds, "{difficulty:?}\n{board}");
        }
    }
}

#[test]
fn seeds_keep_their_boards() {
    let line = |difficulty, seed| generate(difficulty, seed).to_string().trim().replace('\n', " ");
    assert_eq!(
        [
            line(Difficulty::Easy, 0),
            line(Difficulty::OneWay, 1),
            line(Difficulty::Retreat, u32::MAX)
        ],
        [
            ".......A ........ S..S...S .......S ....SSS. ......S. .S.S.... MS...S..",
            "SSSSS..A ........ ........ ..S..... .SS..... .S...... S.S..... M.......",
            ".SS....A ...SSS.. ..S..S.. ........ ........ ........ S....... M......."
        ]
    );
}
