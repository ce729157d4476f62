Version: 1
Draft: true
ResourceType: {From: aws_detective_graph, To: AWS::Detective::Graph}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  graph_arn: Arn
  id: {Value: ref()}
