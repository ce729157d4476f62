Version: 1
ResourceType: {From: data.aws_alb_target_group}
Like: data.aws_lb_target_group
