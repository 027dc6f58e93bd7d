package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// Limits on a file that is written by hand.
const (
	MaxBytes = 1 << 20
	MaxDepth = 64
)

// ReadFile returns the content of a file for Parse or Decode, or an *fs.PathError.
func ReadFile(path string) ([]byte, error) { return text.ReadFile(path, MaxBytes) }

// Parse reads a hand-written file that holds one YAML document. An empty file gives a Null node.
func Parse(path string, data []byte) (Node, Problems) {
	if len(data) > MaxBytes {
		return Node{}, Problems{{Pos{path, 1, 1}, text.TooLargeError(MaxBytes).Error()}}
	}
	return ParseText(path, text.Decode(data), MaxDepth)
}

// ParseText is Parse for UTF-8 of any length.
func ParseText(path string, source []byte, maxDepth int) (Node, Problems) {
	t := &tree{path: path, maxDepth: maxDepth}
	documents, err := t.load(source)
	switch {
	case err != nil:
		return Node{}, Problems{explain(path, source, err)}
	case len(documents) == 0:
		return Node{Pos: Pos{path, 1, 1}}, nil
	case len(documents) > 1:
		return Node{}, Problems{{t.pos(documents[1]), "a second document starts here; give it a file of its own"}}
	}
	root := t.node(documents[0].Content[0], 0)
	return root, t.problems
}

// load returns the first two documents that are not empty.
func (t *tree) load(source []byte) (documents []*yaml.Node, err error) {
	limit := loaderlimits.DepthFunc(func(depth int, _ *loaderlimits.DepthContext) error { return t.checkDepth(depth) })
	loader, err := yaml.NewLoader(bytes.NewReader(source), yaml.WithPlugin(loaderlimits.New(limit)))
	for err == nil && len(documents) < 2 {
		var document yaml.Node
		if err = loader.Load(&document); err == nil && document.Content[0].Tag != "!!null" {
			documents = append(documents, &document)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return documents, err
}

var (
	// falseSpace matches what looks like a space in an editor, where YAML needs a real one.
	falseSpace = regexp.MustCompile(`^ *[\t\x{a0}]|[:-]\x{a0}`)
	bareStar   = regexp.MustCompile(`(?:^ *|[-:] +|[\[{,] *)\*`)
)

// explain places a syntax error, and names its cause where that is a common slip.
func explain(path string, source []byte, err error) Problem {
	syntax, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return Problem{Pos{path, 1, 1}, err.Error()}
	}
	if syntax.Stage == yaml.ReaderStage {
		return unreadable(path, source)
	}
	problem := Problem{Pos{path, max(1, syntax.Mark.Line), max(1, syntax.Mark.Column)}, syntax.Message}
	if opened := syntax.ContextMark.Line; opened > 0 && opened != problem.Pos.Line {
		problem.Message += fmt.Sprintf(", %s that starts on line %d", syntax.ContextMsg, opened)
	}
	if strings.HasSuffix(syntax.Message, "cannot start any token") {
		problem.Message = "YAML cannot start a value with this character: put the text in quotes, or remove it"
	}
	number := 0
	for line := range bytes.Lines(source) {
		// A false space often shows only on the next line.
		number++
		if number != problem.Pos.Line && number != problem.Pos.Line-1 {
			continue
		}
		if found := falseSpace.FindIndex(line); found != nil {
			return Problem{
				Pos{path, number, utf8.RuneCount(line[:found[1]])},
				"YAML needs plain spaces here, and this is a tab or a no-break space",
			}
		}
		if number == problem.Pos.Line && bareStar.Match(line) {
			problem.Message += "; a pattern that starts with * needs quotes"
		}
	}
	return problem
}

// unreadable finds the character that YAML does not allow, for which the library gives no line.
func unreadable(path string, source []byte) Problem {
	for at := 0; at < len(source); {
		c, size := utf8.DecodeRune(source[at:])
		at += size
		message := ""
		switch {
		case c == utf8.RuneError && size == 1, c == 0:
			message = "this is not UTF-8: save the file in that encoding"
		case c < ' ' && c != '\t' && c != '\n' && c != '\r', c >= 0x7f && c < 0xa0 && c != 0x85, c == 0xfffe,
			c == 0xffff:
			message = fmt.Sprintf("YAML does not allow the character %U", c)
		default:
			continue
		}
		line, column := text.End(source[:at])
		return Problem{Pos{path, line, column}, message}
	}
	return Problem{Pos{path, 1, 1}, "the file cannot be read as YAML"}
}
