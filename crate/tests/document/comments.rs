//! Where a new move goes among lines of comment.

use gridplay::Cell;
use gridplay::document::Action;

use crate::{act, game, statues};

#[test]
fn a_move_goes_below_the_comments_that_follow_the_last_kept_one() {
    let reply = Action::Move(Cell::new(4, 2), Cell::new(3, 2));
    for (before, after) in [
        ("4 1\n1 3 2 3\n// a\n# b\n", "4 2\n1 3 2 3\n// a\n# b\n4 2 3 2\n"),
        (
            "4 1\r\n 1 3 2 3\r\n\r\n   // a\r\n\r\n",
            "4 2\r\n 1 3 2 3\r\n\r\n   // a\r\n 4 2 3 2\r\n\r\n",
        ),
        ("4 2\n1 3 2 3\n// a\n3 4 3 3\n// b", "4 2\n1 3 2 3\n// a\n4 2 3 2\n// b"),
        ("```\n4 1\n1 3 2 3\n//\n```\n# b", "```\n4 2\n1 3 2 3\n//\n4 2 3 2\n```\n# b"),
        ("4 1\n1 3 2 3\n## Output\n# b", "4 2\n1 3 2 3\n4 2 3 2\n## Output\n# b"),
    ] {
        assert_eq!(act(&game(before), 1, reply).0, after);
    }
    let first = Action::Move(Cell::new(1, 3), Cell::new(2, 3));
    assert_eq!(act(&game("4\n// start"), 0, first).0, "4\n// start\n1 3 2 3");
}

#[test]
fn so_does_a_step_of_a_route() {
    let stay = Action::Move(Cell::new(1, 2), Cell::new(1, 2));
    for (before, step, after) in [
        ("// a\n// b\n", 0, "// a\n// b\nroute\n1 2\n"),
        ("route\n# a", 0, "route\n# a\n1 2"),
        ("route\n1 2\n// a\n2 2\n// b", 1, "route\n1 2\n// a\n1 2\n// b"),
        // These titles end a grid, but under a route they are comments.
        ("# Output\nWIN", 0, "route\n1 2\nOutput\n# Output\nWIN"),
        ("// output\nWIN", 0, "route\n1 2\nOutput\n// output\nWIN"),
    ] {
        let (text, _) = act(&statues(&format!("..A\nM..\n{before}"), true), step, stay);
        assert_eq!(text, format!("..A\nM..\n{after}"));
    }
}
