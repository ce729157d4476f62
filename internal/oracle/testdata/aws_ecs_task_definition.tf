resource "aws_ecs_task_definition" "it" {
  family                   = local.name
  cpu                      = 256
  memory                   = 512
  network_mode             = "awsvpc"
  ipc_mode                 = "task"
  pid_mode                 = "host"
  execution_role_arn       = local.role_arn
  task_role_arn            = "arn:aws:iam::123456789012:role/task"
  requires_compatibilities = ["EC2"]
  enable_fault_injection   = true
  skip_destroy             = true
  tags                     = local.tags
  container_definitions = jsonencode([{
    name             = "web"
    image            = "web:1"
    memory           = 400
    essential        = true
    portMappings     = [{ containerPort = 8080, name = "http" }]
    environment      = [{ name = "STAGE", value = "live" }]
    linuxParameters  = { capabilities = { drop = ["ALL"] } }
    dockerLabels     = { owner = "shop" }
    logConfiguration = { logDriver = "awslogs", options = { awslogs-group = "containers" } }
  }])
  ephemeral_storage {
    size_in_gib = 30
  }
  runtime_platform {
    cpu_architecture        = "ARM64"
    operating_system_family = "LINUX"
  }
  placement_constraints {
    type       = "memberOf"
    expression = "attribute:tier == web"
  }
  proxy_configuration {
    container_name = "web"
    properties     = { AppPorts = "8080" }
  }
  volume {
    name                = "host"
    host_path           = "/data"
    configure_at_launch = true
  }
  volume {
    name = "shared"
    docker_volume_configuration {
      scope         = "shared"
      autoprovision = true
      driver        = "local"
      driver_opts   = { device = "tmpfs" }
      labels        = { use = "cache" }
    }
  }
  volume {
    name = "scratch"
    docker_volume_configuration {
      scope         = "task"
      autoprovision = false
    }
  }
  volume {
    name = "files"
    efs_volume_configuration {
      file_system_id          = "fs-0123abcd"
      transit_encryption      = "ENABLED"
      transit_encryption_port = 2999
      authorization_config {
        access_point_id = "fsap-0123abcd"
        iam             = "ENABLED"
      }
    }
  }
}
