Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_principal_portfolio_association, To: AWS::ServiceCatalog::PortfolioPrincipalAssociation}
Properties:
  accept_language: AcceptLanguage
  portfolio_id: PortfolioId
  principal_arn: PrincipalARN
  principal_type: PrincipalType
Set:
  PrincipalType: 'given(self.principal_type) ? null : "IAM"'
