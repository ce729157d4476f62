Version: 1
ResourceType: {From: aws_s3_bucket_notification}
Properties:
  eventbridge: {To: NotificationConfiguration.EventBridgeConfiguration.EventBridgeEnabled, Value: 'value ? true : null'}
  lambda_function:
    To: NotificationConfiguration.LambdaConfigurations
    Schema: {id: {Harmless: the same events reach the same destination, Warning: "CloudFormation cannot name a notification, so its events carry a generated configurationId"}}
    Value: >-
      flatten([for n in value : [for event in n.events : {Event = event, Function = n.lambda_function_arn, Filter = {S3Key = {Rules = [
        for name, text in {prefix = n.filter_prefix, suffix = n.filter_suffix} : {Name = name, Value = text} if given(text)]}}}]])
  queue:
    To: NotificationConfiguration.QueueConfigurations
    Schema: {id: {Harmless: the same events reach the same destination, Warning: "CloudFormation cannot name a notification, so its events carry a generated configurationId"}}
    Value: >-
      flatten([for n in value : [for event in n.events : {Event = event, Queue = n.queue_arn, Filter = {S3Key = {Rules = [
        for name, text in {prefix = n.filter_prefix, suffix = n.filter_suffix} : {Name = name, Value = text} if given(text)]}}}]])
  topic:
    To: NotificationConfiguration.TopicConfigurations
    Schema: {id: {Harmless: the same events reach the same destination, Warning: "CloudFormation cannot name a notification, so its events carry a generated configurationId"}}
    Value: >-
      flatten([for n in value : [for event in n.events : {Event = event, Topic = n.topic_arn, Filter = {S3Key = {Rules = [
        for name, text in {prefix = n.filter_prefix, suffix = n.filter_suffix} : {Name = name, Value = text} if given(text)]}}}]])
Fold:
  # The bucket may be named by way of its policy or another of its settings.
  - {Into: 'startswith(peer_type(self.bucket), "aws_s3_bucket_") ? peer(self.bucket, "bucket") : self.bucket', Type: aws_s3_bucket}
Attributes:
  id: {Value: self.bucket}
Checked:
  Against: requests
  Differences:
    - Sent: [CloudFunctionConfiguration.Id, QueueConfiguration.Id, TopicConfiguration.Id]
      Reason: the provider makes up a name for a notification that has none, and so does S3 for the stack's
    - Written: [EventBridgeEnabled=true]
      Reason: the API turns EventBridge on with an empty element, which holds no value to compare
