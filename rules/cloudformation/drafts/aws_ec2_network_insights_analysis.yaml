Version: 1
Draft: true
ResourceType: {From: aws_ec2_network_insights_analysis, To: AWS::EC2::NetworkInsightsAnalysis}
Properties:
  filter_in_arns: FilterInArns
  network_insights_path_id: NetworkInsightsPathId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: NetworkInsightsAnalysisArn
  id: {Value: ref()}
  start_date: StartDate
  status: Status
  status_message: StatusMessage
# Unmapped: wait_for_completion
