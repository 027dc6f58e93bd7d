package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/discogen/discogen/golden/e2e/standin"
)

var parameter = regexp.MustCompile(`\{[^}]*\}`)

// life takes one resource through the calls that the engine would make.
type life struct {
	inventor
	resource *resource
	provider rpc.ResourceProviderClient
	server   *standin.Server

	id                      string
	given                   properties       // what the program says
	checked, inputs, output *structpb.Struct // given, after Check; and the state
	unlisted                error            // what went wrong with List, which does not end the life
}

func (l *life) urn() string { return "urn:pulumi:test::test::" + l.resource.Token + "::thing" + l.name }

func (l *life) live(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	before, unawaited := len(l.server.Resources()), len(l.server.Unawaited())
	for _, step := range []struct {
		name string
		do   func(context.Context) error
	}{
		{"create", l.create}, {"diff after create", l.settled},
		{"read", l.read}, {"diff after read", l.settled}, {"import", l.adopt}, {"list", l.noteListing},
		{"update", l.update}, {"diff after update", l.settled},
		{"read after update", l.read}, {"diff after update and read", l.settled}, {"import after update", l.adopt},
		{"delete", l.delete},
	} {
		if err := step.do(ctx); err != nil {
			return fmt.Errorf("%s: %s", step.name, status.Convert(err).Message())
		}
		if len(l.server.Unawaited()) > unawaited {
			return fmt.Errorf("%s: an operation was not awaited", step.name)
		}
	}
	if l.deletes() && len(l.server.Resources()) > before {
		return errors.New("delete: the server still holds something")
	}
	return nil
}

func (l *life) deletes() bool {
	return l.resource.Lifecycle != nil && l.resource.Lifecycle.Delete != nil && l.resource.Lifecycle.Gone == nil
}

func (l *life) check(ctx context.Context, olds, news *structpb.Struct) (*structpb.Struct, error) {
	answer, err := l.provider.Check(ctx,
		&rpc.CheckRequest{Urn: l.urn(), Olds: olds, News: news, RandomSeed: []byte(l.name)})
	if len(answer.GetFailures()) > 0 {
		return nil, fmt.Errorf("check: %s: %s", answer.Failures[0].Property, answer.Failures[0].Reason)
	}
	return answer.GetInputs(), err
}

// diff returns the paths that would change, and those of them that would replace the resource.
func (l *life) diff(
	ctx context.Context, output, inputs, news *structpb.Struct,
) (changed, replacing []string, err error) {
	answer, err := l.provider.Diff(ctx,
		&rpc.DiffRequest{Urn: l.urn(), Id: l.id, Olds: output, OldInputs: inputs, News: news})
	if err != nil || answer.Changes == rpc.DiffResponse_DIFF_NONE {
		return nil, nil, err
	}
	if len(answer.DetailedDiff) == 0 {
		return nil, nil, errors.New("the diff has no details")
	}
	return slices.Sorted(maps.Keys(answer.DetailedDiff)), answer.Replaces, nil
}

func (l *life) create(ctx context.Context) (err error) {
	if life := l.resource.Lifecycle; life != nil && life.Link.Entry &&
		!l.server.Presume(parameter.ReplaceAllString(life.Read.Path, l.name)) {
		return errors.New("the stand-in has no place for the resource that holds it")
	}
	l.given = l.inventor.inputs(l.resource)
	l.checked, err = l.check(ctx, nil, encode(l.given))
	if err != nil {
		return err
	}
	answer, err := l.provider.Create(ctx, &rpc.CreateRequest{Urn: l.urn(), Properties: l.checked})
	l.id, l.inputs, l.output = answer.GetId(), l.checked, answer.GetProperties()
	return err
}

func (l *life) settled(ctx context.Context) error {
	return l.plansNothing(ctx, l.output, l.inputs, encode(l.given))
}

func (l *life) plansNothing(ctx context.Context, output, inputs, program *structpb.Struct) error {
	news, err := l.check(ctx, inputs, program)
	if err != nil {
		return err
	}
	changed, _, err := l.diff(ctx, output, inputs, news)
	if len(changed) > 0 {
		return fmt.Errorf("changes %s", strings.Join(changed, ", "))
	}
	return err
}

func (l *life) fetch(ctx context.Context, output, inputs *structpb.Struct) (*rpc.ReadResponse, error) {
	answer, err := l.provider.Read(ctx, &rpc.ReadRequest{Urn: l.urn(), Id: l.id, Properties: output, Inputs: inputs})
	if err == nil && answer.Id != l.id {
		err = fmt.Errorf("the id %q became %q", l.id, answer.Id)
	}
	return answer, err
}

func (l *life) read(ctx context.Context) error {
	answer, err := l.fetch(ctx, l.output, l.inputs)
	l.inputs, l.output = answer.GetInputs(), answer.GetProperties()
	return err
}

// adopt imports by id alone. All that the program set has to be there, and the program that
// `pulumi import` would write has to plan nothing. If that program lacks a required value that
// cannot be read back, its user adds it, and that must not replace the resource.
func (l *life) adopt(ctx context.Context) error {
	answer, err := l.fetch(ctx, nil, nil)
	if err != nil {
		return err
	}
	if path := l.lost(l.resource.Fields, l.given, l.resource.current(answer.Properties.AsMap())); path != "" {
		return fmt.Errorf("lost %s", path)
	}
	if _, err := l.check(ctx, answer.Inputs, answer.Inputs); err == nil {
		return l.plansNothing(ctx, answer.Properties, answer.Inputs, answer.Inputs)
	}
	completed := answer.Inputs.AsMap()
	maps.Copy(completed, l.given)
	news, err := l.check(ctx, answer.Inputs, encode(completed))
	if err != nil {
		return err
	}
	_, replacing, err := l.diff(ctx, answer.Properties, answer.Inputs, news)
	if len(replacing) > 0 {
		return fmt.Errorf("replaces for %s", strings.Join(replacing, ", "))
	}
	return err
}

func (l *life) update(ctx context.Context) (err error) {
	l.round++
	l.given = l.inventor.inputs(l.resource)
	l.checked, err = l.check(ctx, l.inputs, encode(l.given))
	if err != nil {
		return err
	}
	changed, replacing, err := l.diff(ctx, l.output, l.inputs, l.checked)
	if len(replacing) > 0 {
		return fmt.Errorf("replaces for %s, which the model does not call immutable", strings.Join(replacing, ", "))
	}
	if len(changed) == 0 {
		return err
	}
	answer, err := l.provider.Update(ctx,
		&rpc.UpdateRequest{Urn: l.urn(), Id: l.id, Olds: l.output, OldInputs: l.inputs, News: l.checked})
	l.inputs, l.output = l.checked, answer.GetProperties()
	return err
}

func (l *life) delete(ctx context.Context) error {
	_, err := l.provider.Delete(ctx,
		&rpc.DeleteRequest{Urn: l.urn(), Id: l.id, Properties: l.output, OldInputs: l.inputs})
	stays := l.resource.Lifecycle != nil && l.resource.Lifecycle.Delete == nil ||
		l.resource.IAM != nil && l.resource.IAM.Root
	if err != nil || stays {
		return err
	}
	answer, err := l.provider.Read(ctx,
		&rpc.ReadRequest{Urn: l.urn(), Id: l.id, Properties: l.output, Inputs: l.inputs})
	// A policy or binding still reads, but has no member.
	if answer.GetId() != "" && (l.resource.IAM == nil || strings.Contains(answer.Properties.String(), "@example.com")) {
		return errors.New("it can still be read")
	}
	return err
}
