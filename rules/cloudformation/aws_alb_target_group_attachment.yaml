Version: 1
ResourceType: {From: aws_alb_target_group_attachment}
Like: aws_lb_target_group_attachment
Checked: {Against: requests}
