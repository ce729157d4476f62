resource "aws_launch_configuration" "it" {
  name                        = local.name
  image_id                    = "ami-12c6146b"
  instance_type               = "t3.small"
  key_name                    = "operators"
  iam_instance_profile        = "workers"
  security_groups             = ["sg-0123456789abcdef0"]
  associate_public_ip_address = true
  ebs_optimized               = true
  placement_tenancy           = "dedicated"
  spot_price                  = "0.02"
  enable_monitoring           = false
  user_data                   = "#!/bin/sh\necho ready\n"
  metadata_options {
    http_endpoint               = "enabled"
    http_put_response_hop_limit = 3
    http_tokens                 = "required"
  }
  ebs_block_device {
    device_name = "/dev/sdf"
    volume_size = 40
    volume_type = "gp3"
    iops        = 3300
    throughput  = 140
    encrypted   = true
  }
  ephemeral_block_device {
    device_name  = "/dev/sdg"
    virtual_name = "ephemeral0"
  }
}

resource "aws_launch_configuration" "it_snapshot" {
  image_id         = "ami-12c6146b"
  instance_type    = "t3.small"
  user_data_base64 = "ZWNobyByZWFkeQ==" # needed
  ebs_block_device { # needed
    device_name           = "/dev/sdf"
    snapshot_id           = "snap-0123456789abcdef0" # needed
    volume_type           = "io1"                    # needed
    iops                  = 300                      # needed
    encrypted             = true                     # needed
    delete_on_termination = false                    # needed
  }
  metadata_options { # needed
    http_tokens = "required" # needed
  }
}
