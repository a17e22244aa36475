use tchoukaillon_app::axis::Scale;

#[test]
fn a_far_range_is_labelled_from_a_round_number() {
    let axis = Scale::cells(u64::MAX - 9, u64::MAX).axis("n");
    assert_eq!(axis.label, "n − 18,446,744,073,709,551,600");
    assert_eq!(
        axis.ticks.iter().map(|(_, label)| label).collect::<Vec<_>>(),
        ["6", "8", "10", "12", "14"]
    );
}
