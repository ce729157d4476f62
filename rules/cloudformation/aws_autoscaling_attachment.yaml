Version: 1
ResourceType: {From: aws_autoscaling_attachment}
Properties:
  elb: {To: LoadBalancerNames, Value: '[value]'}
  lb_target_group_arn: {To: TargetGroupARNs, Value: '[value]'}
  alb_target_group_arn: {To: TargetGroupARNs, Value: '[value]'}
Fold:
  - {Into: self.autoscaling_group_name, Type: aws_autoscaling_group}
