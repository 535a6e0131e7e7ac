import { useState } from "react";

interface ShelfProps<T> {
  books: T[];
  label?: (book: T) => string;
}

const first = <T,>(items: T[]) => items[0];

/** Lists books, and opens one. */
export function Shelf<T extends { id: number }>({ books, label }: ShelfProps<T>) {
  const [open, setOpen] = useState<number | null>(null);
  if (books.length < 1) return <p>There's nothing in books/*.json</p>;
  return (
    <>
      <h2 className="title" data-count={books.length / 2}>Books &amp; more</h2>
      {/* Text between tags is no code: https://example.org */}
      <List<T>
        dense // attributes may have comments
        start={first(books)}
      >
        {books.map((book) => (
          <List.Item key={book.id} onClick={() => setOpen(book.id)}>
            {open === book.id ? <b>{`"${label?.(book)}"`}</b> : <br />}
          </List.Item>
        ))}
      </List>
    </>
  );
}
