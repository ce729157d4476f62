provider "aws" {
  region = "eu-west-1"
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

data "cloudinit_config" "worker" {
  part {
    content_type = "text/cloud-config"
    content      = yamlencode({ packages = ["jq"] })
  }

  part {
    content_type = "text/x-shellscript"
    filename     = "queue.sh"
    content      = "#!/bin/sh\necho ${aws_sqs_queue.jobs.url} >/etc/queue\n"
  }
}

resource "aws_instance" "worker" {
  ami              = "ami-0123456789abcdef0"
  instance_type    = "t3.micro"
  user_data_base64 = data.cloudinit_config.worker.rendered
}
