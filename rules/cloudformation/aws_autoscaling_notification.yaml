Version: 1
ResourceType: {From: aws_autoscaling_notification}
Fold:
  - {Into: self.group_names, Type: aws_autoscaling_group, Set: {NotificationConfigurations: '[{TopicARN = self.topic_arn, NotificationTypes = self.notifications}]'}}
