resource "aws_launch_template" "it" {
  name                                 = local.name
  description                          = "Workers"
  image_id                             = "ami-12c6146b"
  instance_type                        = "t3.small"
  key_name                             = "operators"
  user_data                            = "ZWNobyByZWFkeQ=="
  kernel_id                            = "aki-0123abcd"
  ram_disk_id                          = "ari-0123abcd"
  ebs_optimized                        = true
  disable_api_stop                     = true
  disable_api_termination              = true
  instance_initiated_shutdown_behavior = "terminate"
  vpc_security_group_ids               = ["sg-0123456789abcdef0"]
  tags                                 = local.tags
  block_device_mappings {
    device_name = "/dev/sdf"
    ebs {
      delete_on_termination      = false
      encrypted                  = true
      kms_key_id                 = local.key_arn
      snapshot_id                = "snap-0123456789abcdef0"
      volume_initialization_rate = 150
      volume_size                = 40
      volume_type                = "gp3"
      iops                       = 3300
      throughput                 = 140
    }
  }
  block_device_mappings {
    device_name  = "/dev/sdg"
    virtual_name = "ephemeral0"
  }
  capacity_reservation_specification {
    capacity_reservation_target {
      capacity_reservation_id = "cr-0123456789abcdef0"
    }
  }
  cpu_options {
    amd_sev_snp      = "enabled"
    core_count       = 4
    threads_per_core = 2
  }
  credit_specification {
    cpu_credits = "standard"
  }
  enclave_options {
    enabled = true
  }
  hibernation_options {
    configured = true
  }
  iam_instance_profile {
    name = "workers"
  }
  instance_market_options {
    market_type = "spot"
    spot_options {
      block_duration_minutes         = 120
      instance_interruption_behavior = "stop"
      max_price                      = "0.02"
      spot_instance_type             = "persistent"
    }
  }
  license_specification {
    license_configuration_arn = "arn:aws:license-manager:us-east-1:123456789012:license-configuration:lic-0123"
  }
  maintenance_options {
    auto_recovery = "disabled"
  }
  metadata_options {
    http_endpoint               = "enabled"
    http_protocol_ipv6          = "enabled"
    http_put_response_hop_limit = 3
    http_tokens                 = "required"
    instance_metadata_tags      = "enabled"
  }
  monitoring {
    enabled = true
  }
  placement {
    affinity          = "host"
    availability_zone = "us-east-1b"
    group_name        = "close"
    host_id           = "h-0123456789abcdef0"
    partition_number  = 5
    tenancy           = "host"
  }
  private_dns_name_options {
    hostname_type                     = "resource-name"
    enable_resource_name_dns_a_record = true
  }
  tag_specifications {
    resource_type = "volume"
    tags          = { Backup = "daily" }
  }
}

# This type is not burstable, so it has no credits.
resource "aws_launch_template" "it_interface" {
  name_prefix   = "workers-" # needed
  instance_type = "m5.large" # needed
  credit_specification { # needed
    cpu_credits = "unlimited" # needed
  }
  metadata_options { # needed
    http_tokens = "required" # needed
  }
  network_interfaces { # needed
    device_index                = 1
    associate_public_ip_address = true # needed
    delete_on_termination       = true
    description                 = "Second"
    interface_type              = "efa"
    network_card_index          = 2
    private_ip_address          = "10.0.1.20"
    ipv4_addresses              = ["10.0.1.20", "10.0.1.21"]
    security_groups             = ["sg-0123456789abcdef0"]
    subnet_id                   = "subnet-0123456789abcdef0"
    ipv4_prefix_count           = 3
    ipv6_address_count          = 4
    ipv6_prefixes               = ["2001:db8::/80"]
    connection_tracking_specification {
      tcp_established_timeout = 600
      udp_stream_timeout      = 90
      udp_timeout             = 45
    }
  }
}

resource "aws_launch_template" "it_requirements" {
  name = local.name # needed
  metadata_options {
    http_endpoint               = "disabled"
    http_tokens                 = "required"
    http_put_response_hop_limit = 3
    instance_metadata_tags      = "enabled"
  }
  credit_specification {
    cpu_credits = "standard"
  }
  instance_requirements { # needed
    vcpu_count {
      min = 2
      max = 16
    }
    memory_mib {
      min = 2048
      max = 65536
    }
    memory_gib_per_vcpu {
      min = 1.5
      max = 9
    }
    accelerator_count {
      min = 1
      max = 3
    }
    accelerator_total_memory_mib {
      min = 1000
      max = 9000
    }
    baseline_ebs_bandwidth_mbps {
      min = 100
      max = 900
    }
    network_bandwidth_gbps {
      min = 2.5
      max = 25
    }
    network_interface_count {
      min = 4
      max = 7
    }
    total_local_storage_gb {
      min = 50
      max = 500
    }
    accelerator_manufacturers                        = ["nvidia"]
    accelerator_names                                = ["t4"]
    accelerator_types                                = ["gpu"]
    excluded_instance_types                          = ["t2.*"]
    bare_metal                                       = "excluded"
    burstable_performance                            = "included"
    cpu_manufacturers                                = ["amd"]
    instance_generations                             = ["current"]
    local_storage                                    = "required"
    local_storage_types                              = ["ssd"]
    require_hibernate_support                        = true
    on_demand_max_price_percentage_over_lowest_price = 30
    spot_max_price_percentage_over_lowest_price      = 70
  }
}
