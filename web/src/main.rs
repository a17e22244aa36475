/// Smaller and quicker than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Enough for the busiest board, so that memory need not grow in the middle of play.
const FIRST_HEAP_BYTES: usize = 2 << 20;

fn main() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(FIRST_HEAP_BYTES)));
    tchoukaillon_web::start();
}
