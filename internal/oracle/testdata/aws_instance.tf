resource "aws_instance" "it" {
  ami                                  = "ami-12c6146b" # needed
  instance_type                        = "t3.small"     # needed
  availability_zone                    = "us-east-1a"
  subnet_id                            = aws_subnet.a.id
  private_ip                           = "10.0.1.20"
  vpc_security_group_ids               = [aws_security_group.main.id]
  disable_api_termination              = true
  ebs_optimized                        = true
  monitoring                           = true
  instance_initiated_shutdown_behavior = "terminate"
  tenancy                              = "dedicated"
  hibernation                          = true
  user_data                            = "#!/bin/sh\necho ready\n"
  tags                                 = local.tags
  cpu_options {
    core_count       = 4
    threads_per_core = 2
  }
  credit_specification {
    cpu_credits = "standard"
  }
  enclave_options {
    enabled = true
  }
  metadata_options {
    http_put_response_hop_limit = 3
    http_tokens                 = "required"
    instance_metadata_tags      = "enabled"
  }
  private_dns_name_options {
    hostname_type                     = "resource-name"
    enable_resource_name_dns_a_record = true
  }
  ebs_block_device {
    device_name = "/dev/sdf"
    volume_size = 40
    volume_type = "gp3"
    iops        = 3300
    encrypted   = true
    kms_key_id  = local.key_arn
  }
  ebs_block_device {
    device_name = "/dev/sdi"
    volume_size = 50
    iops        = 1200
  }
}

# This type is not burstable, so it has no credits.
resource "aws_instance" "it_interface" {
  ami                         = "ami-12c6146b"  # needed
  instance_type               = "m5.large"      # needed
  subnet_id                   = aws_subnet.a.id # needed
  associate_public_ip_address = true            # needed
  source_dest_check           = false
  private_ip                  = "10.0.1.21"
  secondary_private_ips       = ["10.0.1.22"]
  vpc_security_group_ids      = [aws_security_group.main.id]
  user_data_base64            = "ZWNobyByZWFkeQ=="
  credit_specification { # needed
    cpu_credits = "standard" # needed
  }
}

resource "aws_instance" "it_attached" {
  ami           = "ami-12c6146b" # needed
  instance_type = "c5d.large"    # needed
  network_interface { # needed
    device_index         = 0
    network_interface_id = "eni-0123456789abcdef0"
  }
  ephemeral_block_device { # needed
    device_name  = "/dev/sdg"
    virtual_name = "ephemeral0" # needed
  }
  metadata_options { # needed
    http_endpoint               = "disabled" # needed
    http_tokens                 = "required" # needed
    http_put_response_hop_limit = 3          # needed
  }
}

resource "aws_instance" "it_spot" {
  ami                  = "ami-12c6146b" # needed
  instance_type        = "t2.micro"     # needed
  key_name             = "operators"
  iam_instance_profile = "workers"
  placement_group      = "close"
  disable_api_stop     = true
  volume_tags          = { Backup = "daily" }
  metadata_options { # needed
    http_protocol_ipv6 = "enabled"
  }
  maintenance_options {
    auto_recovery = "disabled"
  }
  capacity_reservation_specification {
    capacity_reservation_preference = "none"
  }
  instance_market_options {
    market_type = "spot"
    spot_options {
      max_price                      = "0.02"
      spot_instance_type             = "persistent"
      instance_interruption_behavior = "stop"
    }
  }
}

# What the request holds wins over the launch template.
resource "aws_instance" "it_template" {
  instance_type = "t3.large"
  launch_template { # needed
    id = aws_launch_template.main.id # needed
  }
}

resource "aws_launch_template" "main" {
  image_id                = "ami-12c6146b"
  instance_type           = "t3.small"
  disable_api_termination = true
  ebs_optimized           = true
  monitoring {
    enabled = true
  }
}
