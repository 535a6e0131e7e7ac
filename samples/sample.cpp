// Counts the words of a text, most frequent first.
#include <algorithm>
#include <map>
#include <print>
#include <sstream>
#include <vector>

namespace words {

constexpr std::size_t LIMIT = 1'000'000;

/** A tally of anything that can be ordered. */
template <typename Key>
    requires std::totally_ordered<Key>
class Tally final {
public:
    void add(const Key &key) {
        if (counts.size() < LIMIT) ++this->counts[key];
    }

    [[nodiscard("ranking copies every key")]] auto ranked() const {
        std::vector<std::pair<Key, int>> rows(counts.begin(), counts.end());
        std::ranges::sort(rows, [](auto &a, auto &b) noexcept { return a.second > b.second; });
        return rows;
    }

private:
    std::map<Key, int> counts;
};

} // namespace words

int main() {
    std::istringstream text(R"verse(a rose is a "(rose)"
is a rose // and this is no comment)verse");
    words::Tally<std::string> tally;
    for (std::string word; text >> word;) tally.add(word);
    for (const auto &[word, count] : tally.ranked())
        std::print("{}\t{}{}", word, count * 0x1.8p-1, '\n');
}
