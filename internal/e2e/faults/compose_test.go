package faults

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/pipeline"
)

// service is the part of a compose service that a process can stand in for.
type service struct {
	Command     []string
	Environment map[string]string
	Healthcheck struct{ Test []string }
	Volumes     []struct{ Type, Source, Target string }
}

// deployment runs the services of deploy/compose.yaml as processes. Only their
// addresses and folders are changed.
type deployment struct {
	services map[string]service
	bin      string
	// The store is shared by the tests, as it takes 15 seconds to accept writes.
	store  *process
	s3Port string
	// grpcPort lies beside s3Port, and keyDir holds the key that it asks for.
	grpcPort string
	keyDir   string
}

func TestService(t *testing.T) {
	if testing.Short() {
		t.Skip("builds both programs and starts real servers")
	}
	// The password would be a syntax error in NATS's configuration, if it were not quoted.
	compose := program{args: []string{testenv.Program(t, "docker-compose")}, env: []string{"NATS_PASSWORD=12 #{x"}, dir: t.TempDir()}
	text, err := compose.command(t.Context(), "--env-file", os.DevNull, "-f", testenv.Repo(t, "deploy", "compose.yaml"), "config", "--format", "json").Output()
	check(t, err)
	var file struct{ Services map[string]service }
	check(t, json.Unmarshal(text, &file))
	d := &deployment{services: file.Services, bin: t.TempDir()}
	d.startStore(t)

	testenv.Build(t, d.bin, "submit", "worker")
	t.Run("compose", d.testCompose)
	t.Run("grpc", d.testGRPCNeedsTheKey)
	t.Run("faults", d.testFaults)
	t.Run("poison", d.testPoison)
	t.Run("small", d.testSmallWork)
	if *faultCount > 0 {
		t.Run("long", d.testLong)
	}
}

// local returns a service's program and health check. The pairs replace text in
// those, and in the files that it mounts.
func (d *deployment) local(t *testing.T, name string, pairs ...string) (p program, health string) {
	t.Helper()
	s := d.services[name]
	p.dir = t.TempDir()
	pairs = append(pairs, "0.0.0.0", loopback, "seaweedfs:8333", loopback+":"+d.s3Port, "8333", d.s3Port)
	for _, volume := range s.Volumes {
		pairs = append(pairs, volume.Target, filepath.Join(p.dir, filepath.Base(volume.Target)))
	}
	replace := strings.NewReplacer(pairs...).Replace
	for _, volume := range s.Volumes {
		if volume.Type != "bind" {
			check(t, os.MkdirAll(replace(volume.Target), 0o700))
			continue
		}
		data, err := os.ReadFile(volume.Source)
		check(t, err)
		check(t, os.WriteFile(replace(volume.Target), []byte(replace(string(data))), 0o600))
	}
	for _, arg := range s.Command {
		p.args = append(p.args, replace(arg))
	}
	for name, value := range s.Environment {
		p.env = append(p.env, name+"="+replace(value))
	}
	if s.Healthcheck.Test == nil {
		return p, ""
	}
	return p, replace(s.Healthcheck.Test[len(s.Healthcheck.Test)-1])
}

func (d *deployment) startStore(t *testing.T) {
	ports := freePorts(t, 8)
	d.s3Port = ports[0]
	d.grpcPort = ports[1]
	d.keyDir = t.TempDir()
	makeKey, _ := d.local(t, "grpc-key", "/grpc-key", d.keyDir)
	testenv.Program(t, "openssl")
	makeKey.with("PATH="+os.Getenv("PATH")).run(t, 0)
	weed, health := d.local(t, "seaweedfs", "/grpc-key", d.keyDir)
	weed.args = slices.Concat([]string{testenv.Program(t, "weed"), "-logtostderr"}, weed.args, []string{"-volume.minFreeSpace=0"})
	for i, part := range []string{"s3", "master", "volume", "filer"} {
		web, grpc := ports[2*i], ports[2*i+1]
		weed.args = append(weed.args, "-"+part+".port="+web, "-"+part+".port.grpc="+grpc)
		t.Cleanup(func() { // It leaves its sockets when killed.
			_ = os.Remove("/tmp/seaweedfs-" + part + "-" + web + ".sock")
			_ = os.Remove("/tmp/seaweedfs-" + part + "-grpc-" + grpc + ".sock")
		})
	}
	d.store = weed.start(t, newOutput(t, "SeaweedFS"))
	d.store.await(t, health)
}

func (d *deployment) nats(t *testing.T, port, monitor string, args ...string) (p program, health string) {
	self, err := os.Executable()
	check(t, err)
	p, health = d.local(t, "nats", "4222", port, "8222", monitor)
	p.args = slices.Concat([]string{self}, p.args[1:], []string{"--addr", loopback}, args)
	return p.with(asNATS + "=1"), health
}

// worker returns a worker that listens on port, and submit with the same settings.
func (d *deployment) worker(t *testing.T, name, natsURL, port string) (worker, submit program, health string) {
	worker, health = d.local(t, name, "nats://nats:4222", natsURL, "8080", port)
	submit = worker
	worker.args[0], submit.args = filepath.Join(d.bin, worker.args[0]), []string{filepath.Join(d.bin, "submit")}
	return worker, submit, health
}

// undisturbed returns what submit makes of a repository with no cluster.
func undisturbed(t *testing.T, submit program, repo string) map[string]string {
	submit.env = nil
	submit.run(t, 0, "--repo", repo, "--out", repo+".want")
	return readFiles(t, submit.dir, repo+".want")
}

func (d *deployment) testCompose(t *testing.T) {
	ports := freePorts(t, 4)
	nats, natsHealth := d.nats(t, ports[0], ports[1])
	queue := nats.start(t, newOutput(t, "NATS"))
	queue.await(t, natsHealth)
	if _, settings := get("http://" + loopback + ":" + ports[1] + "/jsz"); !strings.Contains(settings, `"sync_always": true`) {
		t.Errorf("NATS does not sync each write: %s", settings)
	}
	url, log := "nats://"+loopback+":"+ports[0], newOutput(t, "the workers")
	gateway, submit, gatewayHealth := d.worker(t, "gateway", url, ports[2])
	worker, _, workerHealth := d.worker(t, "worker", url, ports[3])
	wantMetric := func(health, sample string) {
		t.Helper()
		if _, page := get(strings.Replace(health, "healthz", "metrics", 1)); !strings.Contains(page, "\n"+sample+"\n") {
			t.Errorf("no %s in\n%s", sample, page)
		}
	}

	for setting, named := range map[string]string{"STACKFERRY_NATS_PASSWORD": "STACKFERRY_NATS_PASSWORD", "AWS_SECRET_ACCESS_KEY": "AWS credentials"} {
		if out := worker.with(setting+"=mistyped").run(t, 1); !strings.Contains(out, named) || strings.Contains(out, "mistyped") {
			t.Errorf("with a wrong %s: %s", setting, out)
		}
	}
	if status, _ := get("http://" + loopback + ":" + d.s3Port + "/stackferry"); status != http.StatusForbidden {
		t.Errorf("without credentials, the bucket answers %d", status)
	}

	writeRepository(t, submit.dir, "estate", 2)
	job := submit.run(t, 0, "--repo", "estate", "--no-wait")
	gateway.args = append(gateway.args, "--stages", "publish")
	first := gateway.start(t, log)
	first.await(t, gatewayHealth)
	wantMetric(gatewayHealth, `stackferry_backlog_tasks{stage="fetch"} 1`)
	worker.args = append(worker.args, "--stages", "fetch,mount,transform,merge")
	second := worker.start(t, log)
	second.await(t, workerHealth)
	submit.run(t, 0, "download", job, "--out", "got")
	if diff := cmp.Diff(undisturbed(t, submit, "estate"), readFiles(t, submit.dir, "got")); diff != "" {
		t.Error(diff)
	}
	wantMetric(workerHealth, `stackferry_task_duration_seconds_count{stage="mount"} 2`)
	wantMetric(workerHealth, `stackferry_task_failures_total{stage="mount"} 0`)
	if status := second.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("after SIGTERM the worker exited with %d", status)
	}
	if want := fmt.Sprintf(`"job":%q,"root":"root1","stage":%q`, job, pipeline.Mount); !strings.Contains(log.String(), want) {
		t.Errorf("no line has %s", want)
	}
	queue.stop(syscall.SIGKILL)
	if status, body := get(gatewayHealth); status != http.StatusServiceUnavailable || !strings.Contains(body, "queue") {
		t.Errorf("without NATS, the health check gives %d %s", status, body)
	}
}
