Version: 1
Draft: true
ResourceType: {From: aws_arczonalshift_autoshift_observer_notification_status, To: AWS::ARCZonalShift::AutoshiftObserverNotificationStatus}
Properties:
  status: Status
