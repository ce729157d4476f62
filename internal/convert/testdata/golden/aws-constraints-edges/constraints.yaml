constraints:
  - {scope: edge, operator: remove, target: {source: aws_sqs_queue.inbox, target: aws_sns_topic.news}}
  - {scope: edge, operator: add, target: {source: aws_sns_topic.news, target: aws_ssm_parameter.inbox}}
  - {scope: edge, operator: must_exist, target: {source: aws_sns_topic.news, target: aws_sqs_queue.inbox}}
  - {scope: edge, operator: must_not_exist, target: {source: aws_ssm_parameter.inbox, target: aws_sqs_queue.inbox}}
  - {scope: edge, operator: remove, target: {source: aws_ssm_parameter.inbox, target: aws_sqs_queue.inbox}}
  - {scope: edge, operator: add, target: {source: aws_sqs_queue.inbox, target: aws_ssm_parameter.inbox}}
