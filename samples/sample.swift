import Foundation

/// A basket of goods.
/* Comments /* nest */ and it's still one. */
@MainActor
public struct Basket<Item: Hashable>: Sendable {
    private(set) var items: [Item] = []
    var ratio: Double { get { Double(items.count) / 1_000.5 } }
    let `default` = 0x1.8p2

    #if DEBUG
    func describe(for owner: String, open: Bool = true) async throws -> some StringProtocol {
        guard let first = items.first, owner.contains(/["']\w+/) else { throw BasketError.empty }
        let names = items[0..<2].map { "\($0)" }.joined(separator: ", ")
        let raw = #"a "quote", \(no) code, but \#(names)"#
        let path = #/usr/(\w+)/"bin/#
        return """
            \u{1F9FA} "\(owner.padded(to: max(1, 2), with: ")"))" has \
            \(first), and no // comment
            """
    }
    #endif
}
