Version: 1
ResourceType: {From: aws_sqs_queue_redrive_policy}
Properties:
  redrive_policy: {To: RedrivePolicy, Handler: json_load}
Fold:
  - {Into: self.queue_url, Type: aws_sqs_queue}
Attributes:
  id: {Value: self.queue_url}
Checked: {Against: requests}
