only: [go/wordsmith/widget.go]
