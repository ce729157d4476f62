Version: 1
ResourceType: {From: aws_alb_target_group}
Like: aws_lb_target_group
