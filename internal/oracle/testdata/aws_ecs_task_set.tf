# The emulator has no such cluster.
resource "aws_ecs_task_set" "it" {
  cluster          = "shop"
  service          = "front"
  task_definition  = "web:3"
  external_id      = "blue"
  launch_type      = "FARGATE"
  platform_version = "1.4.0"
  force_delete     = true
  tags             = local.tags
  scale { # needed
    value = 50
  }
  load_balancer {
    container_name   = "web"
    container_port   = 8080
    target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/blue/0123456789abcdef"
  }
  network_configuration {
    subnets          = ["subnet-0123456789abcdef0"]
    security_groups  = ["sg-0123456789abcdef0"]
    assign_public_ip = true
  }
}
