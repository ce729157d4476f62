Version: 1
Draft: true
ResourceType: {From: aws_location_route_calculator, To: AWS::Location::RouteCalculator}
Properties:
  calculator_name: CalculatorName
  data_source: DataSource
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  calculator_arn: CalculatorArn
  create_time: CreateTime
  id: {Value: ref()}
  update_time: UpdateTime
