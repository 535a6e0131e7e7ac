$ cargo install --locked --path . # from a clone
  Installing ring v1.2.0 (it's "new)
# Then look at what it wrote.
dev@box:~/ring$ RUST_LOG="a b" ring --size=4 "$HOME/a \"b\"" | grep -c 'x' >counts.txt
12
(venv) [dev@box ring]$ sudo ./configure \
>     --prefix $(pwd)/out && echo it's
100% done, for $5
# apt-get update
% for f in *.txt; do wc -l $f; done
$
