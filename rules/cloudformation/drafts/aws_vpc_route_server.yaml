Version: 1
Draft: true
ResourceType: {From: aws_vpc_route_server, To: AWS::EC2::RouteServer}
Properties:
  amazon_side_asn: AmazonSideAsn
  persist_routes: PersistRoutes
  persist_routes_duration: PersistRoutesDuration
  sns_notifications_enabled: SnsNotificationsEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
