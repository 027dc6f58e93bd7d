package text

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadAllStopsAtTheLimitWhateverIsPromised(t *testing.T) {
	if data, err := ReadAll(strings.NewReader("1234"), -1, 4); string(data) != "1234" || err != nil {
		t.Errorf("at the limit: got %q, %v", data, err)
	}
	for _, promised := range []int64{-1, 2, 100} {
		content := strings.NewReader(strings.Repeat("x", 100))
		if _, err := ReadAll(content, promised, 4); !errors.Is(err, TooLargeError(4)) || content.Len() < 95 {
			t.Errorf("promised %d bytes: got %v, with %d unread", promised, err, content.Len())
		}
	}
}

func TestReadFileNamesTheFileThatIsTooLarge(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.json")
	if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, 1<<20+1)); err != nil {
		t.Fatal(err)
	}
	_, err := ReadFile(path, 1<<20)
	_, ok := errors.AsType[*fs.PathError](err)
	if !ok || err.Error() != "read "+path+": larger than the limit of 1 MiB" {
		t.Errorf("got %v", err)
	}
}
