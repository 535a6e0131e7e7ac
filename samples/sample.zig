//! A ring of bytes.
const std = @import("std");

/// It holds at most `capacity` items.
pub fn Ring(comptime T: type, comptime capacity: u16) type {
    return struct {
        items: [capacity]T = undefined,
        @"first free": usize = 0,

        pub fn push(self: *@This(), item: T) error{Full}!void {
            if (self.@"first free" == capacity) return error.Full;
            self.items[self.@"first free"] = item; // it's in
        }
    };
}

const usage =
    \\ring [--size N] "file
    \\  // is no comment here
;

test "sizes" {
    const size: u7 = found: {
        for (0..0x1_0) |index| if (index == '"') break :found 1;
        break :found @intFromFloat(1.5e1);
    };
    std.debug.print("{s}: {d:>4}\x21\n", .{ usage, size });
}
