locals {
  script = join("", [for n in range(1000) : "echo still going on\n"])
}

resource "aws_instance" "packed" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.small"
  user_data     = base64gzip(local.script)
}

data "cloudinit_config" "peer" {
  part {
    content = "${local.script}ping ${aws_instance.packed.private_ip}"
  }
}

resource "aws_launch_template" "unpacked" {
  name      = "unpacked"
  user_data = data.cloudinit_config.peer.rendered
}
