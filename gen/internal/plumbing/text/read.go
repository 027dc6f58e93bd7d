package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// TooLargeError is the limit, in bytes, that some content is over.
type TooLargeError int64

func (limit TooLargeError) Error() string {
	return fmt.Sprintf("larger than the limit of %d MiB", int64(limit)>>20)
}

// ReadAll reads up to limit bytes. promised is the size that the file or the server gives, if any.
func ReadAll(r io.Reader, promised, limit int64) ([]byte, error) {
	if promised > limit {
		return nil, TooLargeError(limit)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, max(promised, 0)+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r, limit+1)); err != nil {
		return nil, err
	}
	if int64(buffer.Len()) > limit {
		return nil, TooLargeError(limit)
	}
	return buffer.Bytes(), nil
}

// ReadFile is os.ReadFile with a limit. Its errors too are of the type *fs.PathError.
func ReadFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	data, err := ReadAll(f, info.Size(), limit)
	if _, tooLarge := errors.AsType[TooLargeError](err); tooLarge {
		return nil, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return data, err
}
