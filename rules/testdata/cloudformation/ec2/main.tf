resource "aws_instance" "plain" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.small"
}

resource "aws_instance" "default_vpc" {
  ami                         = "ami-0123456789abcdef0"
  instance_type               = "t3.small"
  availability_zone           = "us-east-1a"
  security_groups             = ["web"]
  associate_public_ip_address = true
  user_data_base64            = base64encode("#!/bin/sh")
  cpu_core_count              = 1
  cpu_threads_per_core        = 2
  tenancy                     = "host"
  host_id                     = "h-0123456789abcdef0"
  ipv6_address_count          = 1
}

resource "aws_instance" "app" {
  ami                                  = "ami-0123456789abcdef0"
  instance_type                        = "t3.small"
  subnet_id                            = "subnet-0123456789abcdef0"
  private_ip                           = "10.0.0.10"
  ipv6_addresses                       = ["2001:db8::10"]
  vpc_security_group_ids               = ["sg-0123456789abcdef0"]
  security_groups                      = ["sg-0123456789abcdef1"]
  key_name                             = aws_key_pair.deploy.key_name
  iam_instance_profile                 = "app"
  source_dest_check                    = false
  disable_api_termination              = true
  disable_api_stop                     = true
  ebs_optimized                        = true
  monitoring                           = true
  hibernation                          = false
  instance_initiated_shutdown_behavior = "stop"
  placement_group                      = aws_placement_group.spread.name
  user_data                            = "#!/bin/sh\necho ${aws_ebs_volume.data.id}\n"
  volume_tags                          = { Backup = "daily" }
  tags                                 = { Name = "app" }
  metadata_options {
    http_endpoint               = "enabled"
    http_protocol_ipv6          = "disabled"
    http_put_response_hop_limit = 2
    http_tokens                 = "required"
    instance_metadata_tags      = "enabled"
  }
  private_dns_name_options {
    hostname_type                        = "resource-name"
    enable_resource_name_dns_a_record    = true
    enable_resource_name_dns_aaaa_record = false
  }
  credit_specification {
    cpu_credits = "standard"
  }
  enclave_options {
    enabled = false
  }
  maintenance_options {
    auto_recovery = "disabled"
  }
  cpu_options {
    core_count       = 1
    threads_per_core = 1
  }
  capacity_reservation_specification {
    capacity_reservation_target {
      capacity_reservation_id = aws_ec2_capacity_reservation.app.id
    }
  }
  root_block_device {
    volume_size           = 30
    volume_type           = "gp3"
    iops                  = 3000
    throughput            = 125
    encrypted             = true
    kms_key_id            = "arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef"
    delete_on_termination = false
  }
  ebs_block_device {
    device_name           = "/dev/sdf"
    snapshot_id           = "snap-0123456789abcdef0"
    volume_size           = 100
    volume_type           = "io2"
    iops                  = 1000
    encrypted             = true
    kms_key_id            = "arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef"
    delete_on_termination = false
  }
  ephemeral_block_device {
    device_name  = "/dev/sdb"
    virtual_name = "ephemeral0"
  }
  ephemeral_block_device {
    device_name = "/dev/sdc"
    no_device   = true
  }
}

resource "aws_instance" "public" {
  ami                         = "ami-0123456789abcdef0"
  instance_type               = "t3.small"
  subnet_id                   = "subnet-0123456789abcdef0"
  associate_public_ip_address = true
  vpc_security_group_ids      = ["sg-0123456789abcdef0"]
  private_ip                  = "10.0.0.11"
  secondary_private_ips       = ["10.0.0.12"]
  ipv6_address_count          = 1
  instance_market_options {
    spot_options {
      max_price = "0.01"
    }
  }
}

resource "aws_instance" "hidden" {
  ami                         = "ami-0123456789abcdef0"
  instance_type               = "t3.small"
  subnet_id                   = "subnet-0123456789abcdef0"
  associate_public_ip_address = false
  security_groups             = ["sg-0123456789abcdef0"]
  ipv6_addresses              = ["2001:db8::11"]
  host_resource_group_arn     = "arn:aws:resource-groups:us-east-1:111122223333:group/hosts"
}

resource "aws_instance" "attached" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.small"
  network_interface {
    device_index          = 0
    network_interface_id  = aws_network_interface.first.id
    delete_on_termination = false
  }
}

resource "aws_instance" "templated" {
  launch_template {
    id      = aws_launch_template.full.id
    version = aws_launch_template.full.latest_version
  }
  primary_network_interface {
    network_interface_id = aws_network_interface.listed.id
  }
}

resource "aws_instance" "by_name" {
  launch_template {
    name = aws_launch_template.full.name
  }
}

resource "aws_launch_template" "empty" {}

resource "aws_launch_template" "full" {
  name                                 = "app"
  description                          = "First"
  update_default_version               = true
  image_id                             = "ami-0123456789abcdef0"
  instance_type                        = "t3.small"
  key_name                             = aws_key_pair.named.key_name
  user_data                            = base64encode("#!/bin/sh\necho ${aws_ebs_volume.data.id}\n")
  kernel_id                            = "aki-01234567"
  ram_disk_id                          = "ari-01234567"
  ebs_optimized                        = true
  disable_api_stop                     = false
  disable_api_termination              = false
  instance_initiated_shutdown_behavior = "terminate"
  vpc_security_group_ids               = ["sg-0123456789abcdef0"]
  tags                                 = { Name = "full" }
  metadata_options {
    http_endpoint               = "enabled"
    http_protocol_ipv6          = "disabled"
    http_put_response_hop_limit = 2
    http_tokens                 = "required"
    instance_metadata_tags      = "enabled"
  }
  private_dns_name_options {
    hostname_type                        = "resource-name"
    enable_resource_name_dns_a_record    = true
    enable_resource_name_dns_aaaa_record = false
  }
  credit_specification {
    cpu_credits = "standard"
  }
  enclave_options {
    enabled = false
  }
  maintenance_options {
    auto_recovery = "disabled"
  }
  block_device_mappings {
    device_name = "/dev/xvda"
    ebs {
      delete_on_termination      = true
      encrypted                  = true
      kms_key_id                 = "arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef"
      snapshot_id                = "snap-0123456789abcdef0"
      volume_initialization_rate = 100
      volume_size                = 20
      volume_type                = "gp3"
      iops                       = 3000
      throughput                 = 250
    }
  }
  block_device_mappings {
    device_name  = "/dev/sdb"
    virtual_name = "ephemeral0"
  }
  block_device_mappings {
    device_name = "/dev/sdc"
    no_device   = "true"
  }
  capacity_reservation_specification {
    capacity_reservation_preference = "capacity-reservations-only"
    capacity_reservation_target {
      capacity_reservation_id = aws_ec2_capacity_reservation.app.id
    }
  }
  cpu_options {
    amd_sev_snp      = "disabled"
    core_count       = 1
    threads_per_core = 2
  }
  hibernation_options {
    configured = false
  }
  iam_instance_profile {
    name = "app"
  }
  license_specification {
    license_configuration_arn = "arn:aws:license-manager:us-east-1:111122223333:license-configuration:lic-0123456789abcdef"
  }
  monitoring {
    enabled = true
  }
  placement {
    affinity          = "host"
    availability_zone = "us-east-1a"
    group_name        = aws_placement_group.parts.id
    host_id           = "h-0123456789abcdef0"
    partition_number  = 1
    spread_domain     = "rack"
    tenancy           = "host"
  }
  tag_specifications {
    resource_type = "instance"
    tags          = { Name = "full" }
  }
  tag_specifications {
    resource_type = "volume"
    tags          = {}
  }
}

resource "aws_launch_template" "spot" {
  name_prefix = "spot-"
  iam_instance_profile {
    arn = "arn:aws:iam::111122223333:instance-profile/app"
  }
  instance_market_options {
    market_type = "spot"
    spot_options {
      block_duration_minutes         = 60
      instance_interruption_behavior = "stop"
      max_price                      = "0.5"
      spot_instance_type             = "persistent"
      valid_until                    = "2040-01-01T00:00:00Z"
    }
  }
  instance_requirements {
    vcpu_count {
      min = 2
      max = 8
    }
    memory_mib {
      min = 4096
      max = 32768
    }
    memory_gib_per_vcpu {
      min = 2
      max = 8
    }
    accelerator_count {
      min = 1
      max = 2
    }
    accelerator_total_memory_mib {
      min = 1024
      max = 65536
    }
    baseline_ebs_bandwidth_mbps {
      min = 100
      max = 10000
    }
    network_bandwidth_gbps {
      min = 1
      max = 25
    }
    network_interface_count {
      min = 1
      max = 8
    }
    total_local_storage_gb {
      min = 10
      max = 1000
    }
    accelerator_manufacturers                        = ["nvidia"]
    accelerator_names                                = ["t4"]
    accelerator_types                                = ["gpu"]
    allowed_instance_types                           = ["g4dn.*"]
    bare_metal                                       = "excluded"
    burstable_performance                            = "excluded"
    cpu_manufacturers                                = ["intel"]
    instance_generations                             = ["current"]
    local_storage                                    = "required"
    local_storage_types                              = ["ssd"]
    require_hibernate_support                        = false
    on_demand_max_price_percentage_over_lowest_price = 20
    spot_max_price_percentage_over_lowest_price      = 50
  }
  network_interfaces {
    associate_public_ip_address  = true
    associate_carrier_ip_address = false
    delete_on_termination        = true
    description                  = "First"
    interface_type               = "interface"
    network_card_index           = 0
    primary_ipv6                 = true
    security_groups              = ["sg-0123456789abcdef0"]
    subnet_id                    = "subnet-0123456789abcdef0"
    ipv4_address_count           = 1
    ipv4_prefix_count            = 1
    ipv6_address_count           = 1
    ipv6_prefix_count            = 1
    connection_tracking_specification {
      tcp_established_timeout = 600
      udp_stream_timeout      = 60
      udp_timeout             = 30
    }
  }
  network_interfaces {
    device_index       = 1
    private_ip_address = "10.0.0.20"
    ipv4_addresses     = ["10.0.0.21"]
    ipv4_prefixes      = ["10.0.0.32/28"]
    ipv6_addresses     = ["2001:db8::20"]
    ipv6_prefixes      = ["2001:db8:0:0:1::/80"]
  }
  network_interfaces {
    device_index         = 2
    network_interface_id = "eni-0123456789abcdef0"
  }
}

resource "aws_launch_template" "grouped" {
  instance_requirements {
    vcpu_count {
      min = 2
    }
    memory_mib {
      min = 4096
    }
    excluded_instance_types                                 = ["t2.*"]
    max_spot_price_as_percentage_of_optimal_on_demand_price = 80
  }
  placement {
    group_id                = "pg-0123456789abcdef0"
    host_resource_group_arn = "arn:aws:resource-groups:us-east-1:111122223333:group/hosts"
  }
  capacity_reservation_specification {
    capacity_reservation_target {
      capacity_reservation_resource_group_arn = "arn:aws:resource-groups:us-east-1:111122223333:group/hosts"
    }
  }
}

resource "aws_key_pair" "deploy" {
  key_name_prefix = "deploy-"
  public_key      = "ssh-ed25519 AAAAexample"
  tags            = { Name = "deploy" }
}

resource "aws_key_pair" "named" {
  key_name   = "named"
  public_key = "ssh-ed25519 AAAAexample"
}

resource "aws_ebs_volume" "data" {
  availability_zone    = "us-east-1a"
  size                 = 100
  type                 = "gp3"
  iops                 = 4000
  throughput           = 250
  encrypted            = true
  kms_key_id           = "arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef"
  multi_attach_enabled = false
  final_snapshot       = true
  tags                 = { Name = "data" }
}

resource "aws_ebs_volume" "restored" {
  availability_zone          = aws_instance.plain.availability_zone
  snapshot_id                = "snap-0123456789abcdef0"
  volume_initialization_rate = 100
  outpost_arn                = "arn:aws:outposts:us-east-1:111122223333:outpost/op-0123456789abcdef0"
}

resource "aws_volume_attachment" "data" {
  device_name  = "/dev/sdh"
  instance_id  = aws_instance.app.id
  volume_id    = aws_ebs_volume.data.id
  skip_destroy = true
}

resource "aws_placement_group" "spread" {
  name         = "spread"
  strategy     = "spread"
  spread_level = "rack"
  tags         = { Name = "spread" }
}

resource "aws_placement_group" "parts" {
  name            = "parts"
  strategy        = "partition"
  partition_count = 3
}

resource "aws_placement_group" "close" {
  name            = "close"
  strategy        = "cluster"
  partition_count = 0
}

resource "aws_network_interface" "first" {
  subnet_id           = "subnet-0123456789abcdef0"
  description         = "First"
  security_groups     = ["sg-0123456789abcdef0"]
  source_dest_check   = false
  private_ips         = ["10.0.0.30"]
  private_ips_count   = 1
  enable_primary_ipv6 = true
  ipv6_address_count  = 1
  ipv4_prefix_count   = 1
  ipv6_prefix_count   = 1
  tags                = { Name = "first" }
}

resource "aws_network_interface" "listed" {
  subnet_id               = "subnet-0123456789abcdef0"
  private_ip_list_enabled = true
  private_ip_list         = ["10.0.0.41", "10.0.0.40"]
  ipv4_prefixes           = ["10.0.0.48/28"]
  ipv6_addresses          = ["2001:db8::40"]
  ipv6_prefixes           = ["2001:db8:0:0:2::/80"]
}

resource "aws_network_interface" "second" {
  subnet_id      = "subnet-0123456789abcdef0"
  interface_type = "efa"
  attachment {
    instance     = aws_instance.app.id
    device_index = 1
  }
}

resource "aws_network_interface_attachment" "third" {
  instance_id          = aws_instance.app.id
  network_interface_id = "eni-0123456789abcdef1"
  device_index         = 2
}

resource "aws_ec2_capacity_reservation" "app" {
  availability_zone       = "us-east-1a"
  instance_count          = 1
  instance_platform       = "Linux/UNIX"
  instance_type           = "t3.small"
  ebs_optimized           = true
  end_date                = "2040-01-01T00:00:00Z"
  end_date_type           = "limited"
  ephemeral_storage       = false
  instance_match_criteria = "targeted"
  outpost_arn             = "arn:aws:outposts:us-east-1:111122223333:outpost/op-0123456789abcdef0"
  placement_group_arn     = aws_placement_group.parts.arn
  tenancy                 = "default"
  tags                    = { Name = "app" }
}

output "app" { value = "${aws_instance.app.arn} ${aws_instance.app.private_dns} ${aws_instance.public.public_ip}" }
