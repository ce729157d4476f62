variable "secret" {
  type      = string
  sensitive = true
}

resource "alicloud_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "alicloud_vswitch" "main" {
  vpc_id     = alicloud_vpc.main.id
  cidr_block = "10.0.1.0/24"
  zone_id    = "cn-hangzhou-h"
}

resource "alicloud_route_table" "main" {
  vpc_id = alicloud_vpc.main.id
}

resource "alicloud_vpn_connection" "single" {
  vpn_gateway_id       = "vpn-1"
  customer_gateway_id  = "cgw-1"
  vpn_connection_name  = "office"
  local_subnet         = ["10.0.0.0/16"]
  remote_subnet        = ["192.168.0.0/24", "192.168.1.0/24"]
  auto_config_route    = true
  effect_immediately   = true
  enable_dpd           = true
  enable_nat_traversal = true
  ike_config {
    ike_auth_alg  = "sha256"
    ike_enc_alg   = "aes256"
    ike_lifetime  = 3600
    ike_mode      = "main"
    ike_pfs       = "group14"
    ike_version   = "ikev2"
    psk           = var.secret
    ike_local_id  = "a"
    ike_remote_id = "b"
  }
  ipsec_config {
    ipsec_auth_alg = "sha256"
    ipsec_enc_alg  = "aes256"
    ipsec_lifetime = 3600
    ipsec_pfs      = "group14"
  }
  bgp_config {
    enable       = true
    local_asn    = "65000"
    local_bgp_ip = "169.254.11.1"
    tunnel_cidr  = "169.254.11.0/30"
  }
  health_check_config {
    enable   = true
    dip      = "192.168.0.1"
    sip      = "10.0.0.1"
    interval = 3
    retry    = 3
  }
}

resource "alicloud_vpn_connection" "dual" {
  vpn_gateway_id     = "vpn-2"
  name               = "dual"
  local_subnet       = ["0.0.0.0/0"]
  remote_subnet      = ["0.0.0.0/0"]
  enable_tunnels_bgp = true
  tunnel_options_specification {
    customer_gateway_id  = "cgw-1"
    role                 = "master"
    enable_dpd           = true
    enable_nat_traversal = true
    tunnel_bgp_config {
      local_asn    = "65000"
      local_bgp_ip = "169.254.11.1"
      tunnel_cidr  = "169.254.11.0/30"
    }
    tunnel_ike_config {
      ike_auth_alg = "sha256"
      ike_enc_alg  = "aes256"
      ike_lifetime = 3600
      ike_mode     = "main"
      ike_pfs      = "group14"
      ike_version  = "ikev2"
      psk          = var.secret
      local_id     = "a"
      remote_id    = "b"
    }
    tunnel_ipsec_config {
      ipsec_auth_alg = "sha256"
      ipsec_enc_alg  = "aes256"
      ipsec_lifetime = 3600
      ipsec_pfs      = "group14"
    }
  }
  tunnel_options_specification {
    customer_gateway_id = "cgw-2"
    role                = "slave"
  }
}

resource "alicloud_cen_route_entry" "system" {
  instance_id    = "cen-1"
  route_table_id = alicloud_vpc.main.route_table_id
  cidr_block     = "10.1.0.0/16"
}

resource "alicloud_cen_route_entry" "custom" {
  instance_id    = "cen-1"
  route_table_id = alicloud_route_table.main.id
  cidr_block     = "10.2.0.0/16"
}

resource "alicloud_cen_route_entry" "outside" {
  instance_id    = "cen-1"
  route_table_id = "vtb-1"
  cidr_block     = "10.3.0.0/16"
}

resource "alicloud_cen_bandwidth_limit" "main" {
  instance_id     = "cen-1"
  region_ids      = ["cn-shanghai", "cn-beijing"]
  bandwidth_limit = 4
}

resource "alicloud_cen_flowlog" "refused" {
  cen_id         = "cen-1"
  project_name   = "logs"
  log_store_name = "flows"
}

resource "alicloud_rds_parameter_group" "refused" {
  engine               = "mysql"
  engine_version       = "8.0"
  parameter_group_name = "tuned"
  param_detail {
    param_name  = "back_log"
    param_value = "4000"
  }
}

resource "alicloud_image_copy" "main" {
  source_image_id  = "m-1"
  source_region_id = "cn-beijing"
  image_name       = "base"
  description      = "Base image"
  encrypted        = true
  kms_key_id       = "key-1"
  tags             = { env = "test" }
}

resource "alicloud_mongodb_sharding_instance" "least" {
  engine_version = "4.2"
  vswitch_id     = alicloud_vswitch.main.id
  mongo_list {
    node_class = "dds.mongos.mid"
  }
  mongo_list {
    node_class = "dds.mongos.mid"
  }
  shard_list {
    node_class   = "dds.shard.mid"
    node_storage = 10
  }
  shard_list {
    node_class   = "dds.shard.mid"
    node_storage = 10
  }
}

resource "alicloud_mongodb_sharding_instance" "full" {
  engine_version       = "6.0"
  name                 = "orders"
  vswitch_id           = "vsw-1"
  network_type         = "VPC"
  storage_engine       = "WiredTiger"
  storage_type         = "cloud_essd1"
  protocol_type        = "mongodb"
  secondary_zone_id    = "cn-hangzhou-i"
  hidden_zone_id       = "cn-hangzhou-j"
  resource_group_id    = "rg-1"
  src_db_instance_id   = "dds-1"
  restore_time         = "2026-01-01T00:00:00Z"
  account_password     = var.secret
  instance_charge_type = "PrePaid"
  period               = 3
  auto_renew           = true
  security_ip_list     = ["10.0.0.0/16"]
  tde_status           = "enabled"
  tags                 = { env = "test" }
  mongo_list {
    node_class = "mdb.shard.2x.large.d"
  }
  mongo_list {
    node_class = "mdb.shard.2x.large.d"
  }
  shard_list {
    node_class        = "mdb.shard.2x.large.d"
    node_storage      = 20
    readonly_replicas = 1
  }
  shard_list {
    node_class   = "mdb.shard.2x.large.d"
    node_storage = 20
  }
  config_server_list {
    node_class   = "mdb.shard.2x.xlarge.d"
    node_storage = 40
  }
}

resource "alicloud_log_alert" "full" {
  project_name      = "logs"
  alert_name        = "errors"
  alert_displayname = "Errors"
  alert_description = "Too many errors"
  version           = "2.0"
  type              = "default"
  threshold         = 1
  mute_until        = 1800000000
  no_data_fire      = true
  no_data_severity  = 6
  send_resolved     = true
  auto_annotation   = true
  dashboard         = "errors"
  schedule {
    type            = "Cron"
    interval        = "5m"
    cron_expression = "0 * * * *"
    day_of_week     = 1
    hour            = 2
    delay           = 10
    run_immediately = true
  }
  labels {
    key   = "team"
    value = "web"
  }
  annotations {
    key   = "title"
    value = "Errors"
  }
  join_configurations {
    type      = "cross_join"
    condition = ""
  }
  group_configuration {
    type   = "custom"
    fields = ["host"]
  }
  policy_configuration {
    alert_policy_id  = "sls.builtin"
    action_policy_id = "page"
    repeat_interval  = "1h"
  }
  severity_configurations {
    severity       = 8
    eval_condition = { condition = "n > 3", count_condition = "__count__ > 0" }
  }
  query_list {
    query          = "* | select count(*) as n"
    start          = "-5m"
    end            = "now"
    project        = "logs"
    region         = "cn-hangzhou"
    store          = "web"
    store_type     = "log"
    role_arn       = "acs:ram::123456:role/logs"
    chart_title    = "Errors"
    dashboard_id   = "errors"
    power_sql_mode = "auto"
    time_span_type = "Relative"
  }
}

resource "alicloud_log_alert" "least" {
  project_name      = "logs"
  alert_name        = "quiet"
  alert_displayname = "Quiet"
  version           = "2.0"
  type              = "default"
  schedule_type     = "FixedRate"
  schedule_interval = "5m"
  query_list {
    query = "* | select count(*) as n"
    start = "-5m"
    end   = "now"
    store = "web"
  }
}

resource "alicloud_log_alert" "refused" {
  project_name      = "logs"
  alert_name        = "older"
  alert_displayname = "Older"
  dashboard         = "errors"
  condition         = "n > 3"
}

resource "alicloud_log_etl" "main" {
  project      = "logs"
  etl_name     = "clean"
  display_name = "Clean"
  description  = "Drops noise"
  schedule     = "Resident"
  logstore     = "web"
  script       = "e_drop_fields('noise')"
  parameters   = { level = "info" }
  role_arn     = "acs:ram::123456:role/logs"
  from_time    = 1700000000
  to_time      = 1800000000
  version      = 2
  etl_sinks {
    name     = "clean"
    endpoint = "cn-hangzhou.log.aliyuncs.com"
    project  = "logs"
    logstore = "clean"
    role_arn = "acs:ram::123456:role/logs"
    type     = "AliyunLOG"
  }
}

resource "alicloud_edas_namespace" "main" {
  namespace_name       = "test"
  namespace_logical_id = "cn-hangzhou:test"
  description          = "Tests"
  debug_enable         = true
}

resource "alicloud_edas_k8s_slb_attachment" "outside" {
  app_id = "app-1"
  slb_configs {
    type          = "internet"
    scheduler     = "rr"
    specification = "slb.s1.small"
    slb_id        = "lb-1"
    port_mappings {
      cert_id               = "cert-1"
      loadbalancer_protocol = "HTTPS"
      service_port {
        port        = 443
        target_port = 8080
        protocol    = "TCP"
      }
    }
  }
}

resource "alicloud_fcv3_custom_domain" "least" {
  custom_domain_name = "plain.example.com"
}

resource "alicloud_fcv3_custom_domain" "full" {
  custom_domain_name = "api.example.com"
  protocol           = "HTTPS"
  auth_config {
    auth_type = "jwt"
    auth_info = jsonencode({ tokenLookup = "header:Authorization" })
  }
  cert_config {
    cert_name   = "api"
    certificate = "PEM"
    private_key = var.secret
  }
  tls_config {
    cipher_suites = ["TLS_RSA_WITH_AES_128_GCM_SHA256"]
    min_version   = "TLSv1.2"
    max_version   = "TLSv1.3"
  }
  route_config {
    routes {
      path          = "/*"
      function_name = "api"
      qualifier     = "LATEST"
      methods       = ["GET"]
    }
  }
}

resource "alicloud_arms_alert_contact" "main" {
  alert_contact_name     = "ops"
  email                  = "ops@example.com"
  phone_num              = "13800000000"
  system_noc             = true
  ding_robot_webhook_url = var.secret
}

resource "alicloud_arms_prometheus" "main" {
  cluster_name        = "metrics"
  cluster_type        = "ecs"
  cluster_id          = "c-1"
  grafana_instance_id = "free"
  vpc_id              = alicloud_vpc.main.id
  vswitch_id          = alicloud_vswitch.main.id
  security_group_id   = "sg-1"
  resource_group_id   = "rg-1"
  tags                = { env = "test" }
}

resource "alicloud_service_mesh_service_mesh" "main" {
  service_mesh_name     = "mesh"
  version               = "1.22"
  edition               = "Pro"
  cluster_spec          = "enterprise"
  customized_prometheus = true
  prometheus_url        = "http://metrics.example.com"
  network {
    vpc_id        = alicloud_vpc.main.id
    vswitche_list = [alicloud_vswitch.main.id]
  }
  load_balancer {
    api_server_public_eip = true
  }
  extra_configuration {
    cr_aggregation_enabled = true
  }
  mesh_config {
    customized_zipkin       = true
    outbound_traffic_policy = "ALLOW_ANY"
    telemetry               = true
    tracing                 = true
    enable_locality_lb      = true
    include_ip_ranges       = "*"
    access_log {
      enabled = true
      project = "logs"
    }
    audit {
      enabled = true
      project = "logs"
    }
    control_plane_log {
      enabled = true
      project = "logs"
    }
    kiali {
      enabled = true
    }
    pilot {
      trace_sampling = 10
    }
    proxy {
      cluster_domain = "cluster.local"
      limit_cpu      = "2"
      limit_memory   = "1Gi"
      request_cpu    = "100m"
      request_memory = "128Mi"
    }
  }
}

resource "alicloud_bastionhost_instance" "main" {
  description        = "Jump host"
  plan_code          = "cloudbastion"
  license_code       = "bhah_ent_50_asset"
  storage            = "5"
  bandwidth          = "5"
  period             = 12
  renewal_status     = "AutoRenewal"
  renew_period       = 1
  vswitch_id         = alicloud_vswitch.main.id
  security_group_ids = ["sg-1"]
  resource_group_id  = "rg-1"
}

resource "alicloud_ecp_instance" "main" {
  image_id          = "android-9"
  instance_type     = "ecp.ce.large"
  instance_name     = "phone"
  description       = "Test phone"
  security_group_id = "sg-1"
  vswitch_id        = alicloud_vswitch.main.id
  key_pair_name     = "ops"
  eip_bandwidth     = 5
  resolution        = "1280*720"
  payment_type      = "Subscription"
  auto_pay          = true
  auto_renew        = true
  period            = "1"
  period_unit       = "Month"
  vnc_password      = var.secret
}

resource "alicloud_compute_nest_service_instance" "main" {
  service_id             = "service-1"
  service_version        = "1"
  service_instance_name  = "wiki"
  template_name          = "single"
  enable_instance_ops    = true
  enable_user_prometheus = true
  parameters             = jsonencode({ VpcId = alicloud_vpc.main.id })
  resource_group_id      = "rg-1"
  tags                   = { env = "test" }
  commodity {
    pay_period      = 1
    pay_period_unit = "Month"
  }
}

resource "alicloud_data_works_project" "main" {
  project_name            = "reports"
  display_name            = "Reports"
  description             = "Daily reports"
  pai_task_enabled        = false
  dev_environment_enabled = true
  dev_role_disabled       = false
  resource_group_id       = "rg-1"
  tags                    = { env = "test" }
}

resource "alicloud_ebs_dedicated_block_storage_cluster" "main" {
  dedicated_block_storage_cluster_name = "disks"
  zone_id                              = "cn-heyuan-b"
  total_capacity                       = "61440"
  type                                 = "Premium"
}

resource "alicloud_ehpc_cluster" "main" {
  cluster_name             = "hpc"
  description              = "Simulations"
  compute_count            = 2
  compute_instance_type    = "ecs.c7.large"
  login_count              = 1
  login_instance_type      = "ecs.c7.large"
  manager_count            = 1
  manager_instance_type    = "ecs.c7.large"
  vswitch_id               = alicloud_vswitch.main.id
  vpc_id                   = alicloud_vpc.main.id
  zone_id                  = "cn-hangzhou-h"
  os_tag                   = "CentOS_7.6_64"
  image_id                 = "m-1"
  image_owner_alias        = "self"
  account_type             = "nis"
  scheduler_type           = "slurm"
  deploy_mode              = "Standard"
  ha_enable                = false
  client_version           = "1.0.1"
  ehpc_version             = "1.0.0"
  password                 = var.secret
  key_pair_name            = "ops"
  security_group_id        = "sg-1"
  resource_group_id        = "rg-1"
  ecs_charge_type          = "PrePaid"
  period                   = 1
  period_unit              = "Month"
  auto_renew               = true
  auto_renew_period        = 1
  compute_spot_strategy    = "SpotWithPriceLimit"
  compute_spot_price_limit = "0.5"
  compute_enable_ht        = true
  system_disk_type         = "cloud_essd"
  system_disk_size         = 40
  system_disk_level        = "PL1"
  volume_id                = "nas-1"
  volume_type              = "nas"
  volume_protocol          = "nfs"
  volume_mountpoint        = "nas.example.com"
  remote_directory         = "/"
  job_queue                = "work"
  ram_role_name            = "hpc"
  ram_node_types           = ["manager"]
  without_elastic_ip       = true
  application {
    tag = "OpenMPI_1.8.8"
  }
  post_install_script {
    url  = "https://example.com/setup.sh"
    args = "-q"
  }
}

resource "alicloud_resource_manager_resource_directory" "main" {
  status = "Disabled"
}

output "ids" {
  value = {
    vpn_connection                      = alicloud_vpn_connection.single.id
    cen_route_entry                     = alicloud_cen_route_entry.system.id
    cen_bandwidth_limit                 = alicloud_cen_bandwidth_limit.main.id
    log_alert                           = alicloud_log_alert.full.id
    log_etl                             = alicloud_log_etl.main.id
    ecp_instance                        = alicloud_ecp_instance.main.id
    resource_manager_resource_directory = alicloud_resource_manager_resource_directory.main.id
  }
}

resource "alicloud_security_group_rule" "ignored_range" {
  security_group_id = "sg-1"
  type              = "ingress"
  ip_protocol       = "all"
  port_range        = "1/65535"
  cidr_ip           = "10.0.0.0/16"
}

resource "alicloud_slb_listener" "default_uri" {
  load_balancer_id  = "lb-1"
  protocol          = "tcp"
  frontend_port     = 80
  backend_port      = 80
  health_check_type = "http"
}
