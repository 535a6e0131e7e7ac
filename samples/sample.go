//go:build !wasm

// Command squares adds up squares on several goroutines.
package main

import (
	"fmt"
	"sync"
)

const usage = `squares prints a "sum".
A backslash, \n, means nothing here.`

type Number interface{ ~int | ~float64 }

type Result struct {
	Sum float64 `json:"sum"`
}

/* Square sends n² to out. */
func Square[T Number](n T, out chan<- T, group *sync.WaitGroup) {
	defer group.Done()
	out <- n * n
}

func main() {
	inputs := []float64{1_000, 0x1p-2, .5, 6.02e+2}
	out := make(chan float64, len(inputs))
	var group sync.WaitGroup
	for _, n := range inputs {
		group.Add(1)
		go Square(n, out, &group)
	}
	group.Wait()
	close(out)

	var result Result
	for square := range out {
		result.Sum += square
	}
	fmt.Printf("%s\n%c\t%+v%c", usage, 'Σ', result, '\n')
}
