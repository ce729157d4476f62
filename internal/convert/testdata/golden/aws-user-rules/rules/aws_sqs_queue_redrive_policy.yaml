Version: 1
ResourceType: {From: aws_sqs_queue_redrive_policy}
Fold:
  - {Into: self.queue_url, Type: aws_sqs_queue, Set: {RedrivePolicy: document(self.redrive_policy)}}
