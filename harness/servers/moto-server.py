"""moto's server on loopback, with one more route: /lambda-zip/NAME gives the zip that a function holds.

The API gives only a link to that zip, which moto does not serve.
"""

import sys

from moto.awslambda.models import lambda_backends
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug import Response, run_simple
from werkzeug.middleware.dispatcher import DispatcherMiddleware

port, account, region = sys.argv[1:]


def lambda_zip(environ, start_response):
    function = lambda_backends[account][region].get_function(environ["PATH_INFO"].lstrip("/"))
    return Response(function.code_bytes)(environ, start_response)


moto = DomainDispatcherApplication(create_backend_app)
run_simple("127.0.0.1", int(port), DispatcherMiddleware(moto, {"/lambda-zip": lambda_zip}), threaded=True)
