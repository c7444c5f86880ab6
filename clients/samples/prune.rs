//! Prunes a CSR matrix by a threshold, through a plain `extern "C"` block.
//!
//!     rustc --edition 2021 prune.rs $(pkg-config --libs-only-L --libs-only-l rocsparse)
use std::ffi::{c_char, c_int, c_uint, c_void, CStr};
use std::ptr::{null, null_mut};

type Object = *mut c_void; // a handle or a descriptor
type Status = c_int;

#[rustfmt::skip]
extern "C" {
    fn hipMallocManaged(memory: *mut *mut c_void, bytes: usize, flags: c_uint) -> Status;
    fn hipFree(memory: *mut c_void) -> Status;
    fn hipDeviceSynchronize() -> Status;

    fn rocsparse_ext_last_error() -> *const c_char;
    fn rocsparse_create_handle(handle: *mut Object) -> Status;
    fn rocsparse_destroy_handle(handle: Object) -> Status;
    fn rocsparse_create_mat_descr(descr: *mut Object) -> Status;
    fn rocsparse_destroy_mat_descr(descr: Object) -> Status;
    fn rocsparse_dprune_csr2csr_buffer_size(
        handle: Object, m: i32, n: i32, nnz: i32,
        descr_a: Object, values_a: *const f64, offsets_a: *const i32, columns_a: *const i32,
        threshold: *const f64,
        descr_c: Object, values_c: *const f64, offsets_c: *const i32, columns_c: *const i32,
        buffer_size: *mut usize) -> Status;
    fn rocsparse_dprune_csr2csr_nnz(
        handle: Object, m: i32, n: i32, nnz: i32,
        descr_a: Object, values_a: *const f64, offsets_a: *const i32, columns_a: *const i32,
        threshold: *const f64,
        descr_c: Object, offsets_c: *mut i32, nnz_c: *mut i32, buffer: *mut u8) -> Status;
    fn rocsparse_dprune_csr2csr(
        handle: Object, m: i32, n: i32, nnz: i32,
        descr_a: Object, values_a: *const f64, offsets_a: *const i32, columns_a: *const i32,
        threshold: *const f64,
        descr_c: Object, values_c: *mut f64, offsets_c: *const i32, columns_c: *mut i32,
        buffer: *mut u8) -> Status;
}

fn check(status: Status) -> Result<(), String> {
    match status {
        0 => Ok(()),
        _ => Err(unsafe { CStr::from_ptr(rocsparse_ext_last_error()) }
            .to_string_lossy()
            .into()),
    }
}

/// An array that both the host and the device can use.
struct Managed<T> {
    data: *mut T,
    len: usize,
}

impl<T: Copy> Managed<T> {
    fn new(items: &[T]) -> Self {
        let mut data = null_mut();
        let bytes = std::mem::size_of_val(items).max(1);
        assert_eq!(
            unsafe { hipMallocManaged(&mut data, bytes, 1) },
            0,
            "no device memory"
        );
        unsafe { items.as_ptr().copy_to(data.cast(), items.len()) };
        Self {
            data: data.cast(),
            len: items.len(),
        }
    }

    fn to_vec(&self) -> Vec<T> {
        assert_eq!(unsafe { hipDeviceSynchronize() }, 0, "the device failed");
        unsafe { std::slice::from_raw_parts(self.data, self.len) }.to_vec()
    }
}

impl<T> Drop for Managed<T> {
    fn drop(&mut self) {
        unsafe { hipFree(self.data.cast()) };
    }
}

#[rustfmt::skip]
fn main() -> Result<(), String> {
    // [1 0 -6; 0 0.5 0; 4 0 2]
    let (m, n, nnz, threshold) = (3, 3, 5, 1.0);
    let offsets = Managed::new(&[0, 2, 3, 5]);
    let columns = Managed::new(&[0, 2, 1, 0, 2]);
    let values = Managed::new(&[1.0, -6.0, 0.5, 4.0, 2.0]);

    let (mut handle, mut descr, mut size, mut kept) = (null_mut(), null_mut(), 0, 0);
    let new_offsets = Managed::new(&[0; 4]);
    unsafe {
        check(rocsparse_create_handle(&mut handle))?;
        check(rocsparse_create_mat_descr(&mut descr))?;
        check(rocsparse_dprune_csr2csr_buffer_size(
            handle, m, n, nnz, descr, values.data, offsets.data, columns.data, &threshold,
            descr, null(), new_offsets.data, null(), &mut size))?;
        let buffer = Managed::new(&vec![0; size]);
        check(rocsparse_dprune_csr2csr_nnz(
            handle, m, n, nnz, descr, values.data, offsets.data, columns.data, &threshold,
            descr, new_offsets.data, &mut kept, buffer.data))?;
        let new_columns = Managed::new(&vec![0; kept as usize]);
        let new_values = Managed::new(&vec![0.0; kept as usize]);
        check(rocsparse_dprune_csr2csr(
            handle, m, n, nnz, descr, values.data, offsets.data, columns.data, &threshold,
            descr, new_values.data, new_offsets.data, new_columns.data, buffer.data))?;
        println!("offsets {:?}, columns {:?}, values {:?}",
            new_offsets.to_vec(), new_columns.to_vec(), new_values.to_vec());
        check(rocsparse_destroy_mat_descr(descr))?;
        check(rocsparse_destroy_handle(handle))
    }
}
